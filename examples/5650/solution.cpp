// en: SWEA 5650, Pinball. A border of square blocks stands for the wall.
// ko: SWEA 5650번 핀볼 게임. 둘레에 5번 블록을 둘러 벽을 대신합니다.
#include <algorithm>
#include <iostream>
using namespace std;

// en: Up, right, down, left. TURN gives the new way, by block and old way.
// ko: 상, 우, 하, 좌 순서입니다. TURN[블록][들어온 방향]이 새 방향입니다.
const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
const int TURN[6][4] = {{0, 1, 2, 3}, {2, 3, 1, 0}, {1, 3, 0, 2}, {3, 2, 0, 1}, {2, 0, 3, 1}, {2, 3, 0, 1}};

int board[102][102];
// en: A wormhole's two rows added up, and its two columns. Taking one end away leaves the other.
// ko: 웜홀 두 칸의 행의 합과 열의 합입니다. 한쪽을 빼면 다른 쪽이 나옵니다.
int rowSum[11], colSum[11];

int roll(int row, int col, int way) {
    for (int r = row, c = col, score = 0;;) {
        r += DR[way], c += DC[way];
        int held = board[r][c];
        if (held == -1 || (r == row && c == col)) return score;
        if (held >= 6) r = rowSum[held] - r, c = colSum[held] - c;
        else if (held > 0) way = TURN[held][way], score++;
    }
}

int solve() {
    int n, best = 0;
    cin >> n;
    fill(rowSum, rowSum + 11, 0);
    fill(colSum, colSum + 11, 0);
    for (int r = 0; r <= n + 1; r++) {
        for (int c = 0; c <= n + 1; c++) {
            board[r][c] = 5;
            if (1 <= r && r <= n && 1 <= c && c <= n) cin >> board[r][c];
            if (board[r][c] >= 6) rowSum[board[r][c]] += r, colSum[board[r][c]] += c;
        }
    }
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n; c++) {
            for (int way = 0; way < 4 && board[r][c] == 0; way++) best = max(best, roll(r, c, way));
        }
    }
    return best;
}

int main() {
    int cases;
    cin >> cases;
    for (int i = 1; i <= cases; i++) cout << '#' << i << ' ' << solve() << '\n';
}
