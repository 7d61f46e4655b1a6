// en: Baekjoon 20057, Wizard Shark and Tornado. One table of shares serves all four directions.
// ko: 백준 20057번 마법사 상어와 토네이도. 비율 표 하나로 네 방향을 모두 처리합니다.
#include <iostream>
#include <vector>
using namespace std;

// en: Left, down, right, up: the order of the spiral's legs.
// ko: 좌, 하, 우, 상. 토네이도가 도는 순서입니다.
const int ROW_STEP[] = {0, 1, 0, -1};
const int COL_STEP[] = {-1, 0, 1, 0};

// en: Where a share lands, seen from the entered cell and facing the way of the move.
// ko: 들어간 칸에서 진행 방향을 보고 섰을 때 모래가 떨어지는 위치입니다.
struct Share {
    int ahead, aside, percent;
};
const Share SHARES[] = {{2, 0, 5}, {1, 1, 10}, {1, -1, 10}, {0, 1, 7}, {0, -1, 7}, {0, 2, 2}, {0, -2, 2}, {-1, 1, 1}, {-1, -1, 1}};

int n, lost;
vector<vector<int>> sand;

void drop(int row, int col, int amount) {
    if (row < 0 || row >= n || col < 0 || col >= n) {
        lost += amount;
    } else {
        sand[row][col] += amount;
    }
}

void scatter(int row, int col, int down, int right) {
    int lifted = sand[row][col];
    sand[row][col] = 0;
    // en: The remainder is what the rounded shares leave, and not 55%.
    // ko: α는 55%가 아니라, 버림한 아홉 몫을 빼고 남은 양입니다.
    int rest = lifted;
    for (Share share : SHARES) {
        int amount = lifted * share.percent / 100;
        drop(row + share.ahead * down + share.aside * right, col + share.ahead * right - share.aside * down, amount);
        rest -= amount;
    }
    drop(row + down, col + right, rest);
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n;
    sand.assign(n, vector<int>(n));
    for (auto& line : sand) {
        for (int& amount : line) cin >> amount;
    }

    // en: The legs are 1, 1, 2, 2, 3, 3, ... long. The last one is cut short at the corner.
    // ko: 직진 길이는 1, 1, 2, 2, 3, 3, ...입니다. 마지막 직진은 왼쪽 위 칸에서 멈춥니다.
    int row = n / 2, col = n / 2;
    for (int leg = 0; row + col > 0; leg++) {
        int down = ROW_STEP[leg % 4], right = COL_STEP[leg % 4];
        for (int step = 0; step <= leg / 2 && row + col > 0; step++) {
            row += down;
            col += right;
            scatter(row, col, down, right);
        }
    }
    cout << lost << '\n';
}
