// en: SWEA 4193, Swimming Final.
// ko: SWEA 4193번 수영대회 결승전.
#include <iostream>
#include <vector>
using namespace std;

// en: Turn this on for sangeo diff, and off before you submit.
// ko: sangeo diff를 쓸 때 켜고, 제출하기 전에 끄세요.
const bool DEBUG_PRINT = false;

using Board = vector<vector<int>>;

struct Cell {
    int row, col;
};

void debug(const Board& arrival) {
    if (!DEBUG_PRINT) return;
    cerr << "arrival\n";
    for (const vector<int>& row : arrival) {
        for (int second : row) cerr << second << ' ';
        cerr << '\n';
    }
}

// en: In sea, 0 is water, 1 an island and 2 a whirlpool. Rows and columns count from 0.
// ko: sea의 0은 바다, 1은 섬, 2는 소용돌이입니다. 행과 열은 0부터 셉니다.
int solve(const Board& sea, Cell start, Cell goal) {
    // en: The second at which each cell is first reached, or -1.
    // ko: 각 칸에 처음 도착하는 시각입니다. 아직 닿지 않았으면 -1입니다.
    Board arrival(sea.size(), vector<int>(sea.size(), -1));
    arrival[start.row][start.col] = 0;
    // en: TODO: search, and fill in arrival.
    // ko: TODO: 탐색을 작성해서 arrival을 채우세요.
    debug(arrival);
    return arrival[goal.row][goal.col];
}

int main() {
    int cases;
    cin >> cases;
    for (int number = 1; number <= cases; number++) {
        int n;
        cin >> n;
        Board sea(n, vector<int>(n));
        for (vector<int>& row : sea) {
            for (int& cell : row) cin >> cell;
        }
        Cell start, goal;
        cin >> start.row >> start.col >> goal.row >> goal.col;
        int seconds = solve(sea, start, goal);
        cout << '#' << number << ' ' << seconds << endl;
    }
}
