// The yardstick for speed: scanf, and breadth-first search over cell and second mod 3.
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

const int ISLAND = 1, WHIRLPOOL = 2;
const int ROW_STEP[5] = {-1, 1, 0, 0, 0};
const int COL_STEP[5] = {0, 0, -1, 1, 0};
const int WAIT = 4;

struct State {
    int row, col, second;
};

int readNumber() {
    int number = 0;
    return scanf("%d", &number) == 1 ? number : 0;
}

int solveCase() {
    int n = readNumber();
    vector<char> pool(n * n), visited(n * n * 3);
    for (char& cell : pool) cell = (char)readNumber();
    int startRow = readNumber(), startCol = readNumber();
    int goalRow = readNumber(), goalCol = readNumber();

    queue<State> states;
    states.push({startRow, startCol, 0});
    visited[(startRow * n + startCol) * 3] = true;
    while (!states.empty()) {
        State now = states.front();
        states.pop();
        if (now.row == goalRow && now.col == goalCol) return now.second;
        for (int way = 0; way <= WAIT; way++) {
            int row = now.row + ROW_STEP[way], col = now.col + COL_STEP[way];
            if (row < 0 || row >= n || col < 0 || col >= n) continue;
            int cell = row * n + col;
            if (way != WAIT && (pool[cell] == ISLAND || (pool[cell] == WHIRLPOOL && now.second % 3 != 2))) continue;
            char& seen = visited[cell * 3 + (now.second + 1) % 3];
            if (seen) continue;
            seen = true;
            states.push({row, col, now.second + 1});
        }
    }
    return -1;
}

int main() {
    int cases = readNumber();
    for (int number = 1; number <= cases; number++) printf("#%d %d\n", number, solveCase());
}
