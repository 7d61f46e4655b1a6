// en: Baekjoon 19236, Teenage Shark. Every choice is tried, each on its own copy of the state.
// ko: 백준 19236번 청소년 상어. 상태를 복사해 가며 모든 선택을 해 봅니다.
#include <algorithm>
#include <iostream>
using namespace std;

const int SIDE = 4;
const int FISH = SIDE * SIDE;
const int EMPTY = 0;

struct Step {
    int row, col;
};

// en: Anticlockwise from up: the input's directions minus 1.
// ko: 위쪽부터 반시계 방향 순서입니다. 입력의 방향에서 1을 뺀 값입니다.
const Step STEPS[] = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}};

// en: Directions are kept by number, so they follow the fish in a swap.
// ko: 방향을 물고기 번호로 저장하므로 자리를 바꿔도 방향이 따라갑니다.
struct Sea {
    int board[SIDE][SIDE];
    int facing[FISH + 1];
};

bool inside(int row, int col) {
    return row >= 0 && row < SIDE && col >= 0 && col < SIDE;
}

void moveFish(Sea& sea, int fish, int sharkRow, int sharkCol) {
    for (int cell = 0; cell < FISH; cell++) {
        int row = cell / SIDE, col = cell % SIDE;
        if (sea.board[row][col] != fish) continue;
        // en: This ends, since even a corner has three neighbours.
        // ko: 구석 칸에도 이웃이 셋 있으므로 반드시 끝납니다.
        while (true) {
            Step step = STEPS[sea.facing[fish]];
            int r = row + step.row, c = col + step.col;
            if (inside(r, c) && (r != sharkRow || c != sharkCol)) {
                swap(sea.board[row][col], sea.board[r][c]);
                return;
            }
            sea.facing[fish] = (sea.facing[fish] + 1) % 8;
        }
    }
}

// en: The greatest total from eating the fish at (row, col) onwards. Passing the sea by value copies it.
// ko: (row, col)의 물고기부터 먹을 때 얻는 합의 최댓값입니다. sea는 값으로 받으므로 복사됩니다.
int hunt(Sea sea, int row, int col) {
    int eaten = sea.board[row][col];
    sea.board[row][col] = EMPTY;
    Step step = STEPS[sea.facing[eaten]];
    for (int fish = 1; fish <= FISH; fish++) moveFish(sea, fish, row, col);

    int best = 0;
    for (int r = row + step.row, c = col + step.col; inside(r, c); r += step.row, c += step.col) {
        // en: The shark passes over an empty cell.
        // ko: 빈칸은 멈추지 않고 지나갑니다.
        if (sea.board[r][c] == EMPTY) continue;
        best = max(best, hunt(sea, r, c));
    }
    return eaten + best;
}

int main() {
    Sea sea = {};
    for (auto& line : sea.board) {
        for (int& fish : line) {
            int direction;
            cin >> fish >> direction;
            sea.facing[fish] = direction - 1;
        }
    }
    cout << hunt(sea, 0, 0) << '\n';
}
