// en: SWEA 4193, Swimming Final. Breadth-first search over 3 * N * N states.
// ko: SWEA 4193번 수영대회 결승전. 3 * N * N개의 상태를 BFS로 탐색합니다.
#include <array>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int ISLAND = 1;
const int WHIRLPOOL = 2;

// en: Whirlpools rest at seconds 2, 5, 8 and so on.
// ko: 소용돌이는 2초, 5초, 8초처럼 3초마다 한 번 잠잠해집니다.
const int PERIOD = 3;
const int RESTING = 2;

struct Cell {
    int row, col;
};

struct State {
    int row, col, second;
};

const Cell STEPS[4] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// en: What counts is the second at which the swimmer leaves, not the one of arrival.
// ko: 소용돌이는 도착하는 시각이 아니라 출발하는 시각으로 판단합니다.
bool canEnter(const vector<vector<int>>& sea, int row, int col, int leaving) {
    int n = static_cast<int>(sea.size());
    if (row < 0 || row >= n || col < 0 || col >= n) return false;
    if (sea[row][col] == WHIRLPOOL) return leaving % PERIOD == RESTING;
    return sea[row][col] != ISLAND;
}

int earliestArrival(const vector<vector<int>>& sea, Cell start, Cell goal) {
    // en: The sea repeats every 3 seconds, so a state is a cell and the second mod 3.
    // ko: 소용돌이의 주기가 3초이므로 (칸, 시각 % 3)이 하나의 상태입니다.
    vector<vector<array<bool, PERIOD>>> seen(sea.size(), vector<array<bool, PERIOD>>(sea.size()));
    queue<State> pending;

    // en: Mark a state as it enters the queue, or the queue fills with duplicates.
    // ko: 큐에 넣을 때 방문 표시를 해야 같은 상태가 큐에 쌓이지 않습니다.
    auto reach = [&](int row, int col, int second) {
        if (seen[row][col][second % PERIOD]) return;
        seen[row][col][second % PERIOD] = true;
        pending.push({row, col, second});
    };

    reach(start.row, start.col, 0);
    while (!pending.empty()) {
        State now = pending.front();
        pending.pop();
        if (now.row == goal.row && now.col == goal.col) return now.second;
        // en: Waiting is a move of one second like any other, on a whirlpool too.
        // ko: 기다리기도 1초짜리 이동입니다. 소용돌이 위에서도 기다릴 수 있습니다.
        reach(now.row, now.col, now.second + 1);
        for (Cell step : STEPS) {
            int row = now.row + step.row;
            int col = now.col + step.col;
            if (canEnter(sea, row, col, now.second)) reach(row, col, now.second + 1);
        }
    }
    return -1;
}

int main() {
    int cases;
    cin >> cases;
    for (int number = 1; number <= cases; number++) {
        int n;
        cin >> n;
        vector<vector<int>> sea(n, vector<int>(n));
        for (vector<int>& row : sea) {
            for (int& cell : row) cin >> cell;
        }
        Cell start, goal;
        cin >> start.row >> start.col >> goal.row >> goal.col;
        cout << '#' << number << ' ' << earliestArrival(sea, start, goal) << '\n';
    }
}
