// en: Baekjoon 17143, Fishing King. A shark's move costs the same at any speed.
// ko: 백준 17143번 낚시왕. 속력이 얼마든 상어 한 마리의 이동 비용은 같습니다.
#include <iostream>
#include <vector>
using namespace std;

const int UP = 1, DOWN = 2, RIGHT = 3, LEFT = 4;

// en: A size of 0 stands for an empty cell.
// ko: 크기가 0이면 빈칸입니다.
struct Shark {
    int speed, direction, size;
};
using Board = vector<vector<Shark>>;

int rows, cols;

// en: Whole laps change nothing. What overshoots an edge is folded back, and the shark turns.
// ko: 왕복 한 바퀴는 제자리입니다. 벽을 넘은 만큼 되돌아오고 방향을 바꿉니다.
int swim(Shark& shark, int place, int length, int back, int forward) {
    int lap = 2 * (length - 1);
    int steps = shark.speed % lap;
    place += shark.direction == forward ? steps : -steps;
    while (place < 0 || place >= length) {
        shark.direction = place < 0 ? forward : back;
        place = place < 0 ? -place : lap - place;
    }
    return place;
}

// en: Sharks land on a fresh board, so none meets one that has yet to move.
// ko: 새 격자에 옮겨 담으므로 아직 움직이지 않은 상어와 만나는 일이 없습니다.
Board moveSharks(const Board& board) {
    Board moved(rows, vector<Shark>(cols));
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            Shark shark = board[row][col];
            if (shark.size == 0) continue;
            int toRow = row, toCol = col;
            if (shark.direction == UP || shark.direction == DOWN) {
                toRow = swim(shark, row, rows, UP, DOWN);
            } else {
                toCol = swim(shark, col, cols, LEFT, RIGHT);
            }
            if (shark.size > moved[toRow][toCol].size) moved[toRow][toCol] = shark;
        }
    }
    return moved;
}

int main() {
    ios::sync_with_stdio(false);
    int m;
    cin >> rows >> cols >> m;
    Board board(rows, vector<Shark>(cols));
    for (int i = 0; i < m; i++) {
        int row, col;
        Shark shark;
        cin >> row >> col >> shark.speed >> shark.direction >> shark.size;
        board[row - 1][col - 1] = shark;
    }

    int total = 0;
    for (int col = 0; col < cols; col++) {
        for (int row = 0; row < rows; row++) {
            if (board[row][col].size == 0) continue;
            total += board[row][col].size;
            board[row][col] = Shark{};
            break;
        }
        board = moveSharks(board);
    }
    cout << total << '\n';
}
