// en: Baekjoon 20056, Wizard Shark and Fireballs. Each cell holds a list of its fireballs.
// ko: 백준 20056번 마법사 상어와 파이어볼. 칸마다 파이어볼 목록을 둡니다.
#include <iostream>
#include <vector>
using namespace std;

// en: Clockwise from up, as the input numbers them.
// ko: 입력의 방향 번호대로 위쪽부터 시계 방향 순서입니다.
const int ROW_STEP[] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int COL_STEP[] = {0, 1, 1, 1, 0, -1, -1, -1};

struct Fireball {
    int mass, speed, direction;
};
using Board = vector<vector<vector<Fireball>>>;

int n;

// en: The remainder of a negative number is negative, hence the second step.
// ko: 음수의 나머지는 음수이므로 n을 더해 한 번 더 나눕니다.
int wrap(int place) {
    return (place % n + n) % n;
}

// en: Empties one board into another, so that no fireball moves twice.
// ko: 다른 격자로 옮겨 담으므로 같은 파이어볼이 두 번 움직이지 않습니다.
void moveAll(Board& board, Board& moved) {
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) {
            for (Fireball ball : board[row][col]) {
                int toRow = wrap(row + ROW_STEP[ball.direction] * ball.speed);
                int toCol = wrap(col + COL_STEP[ball.direction] * ball.speed);
                moved[toRow][toCol].push_back(ball);
            }
            board[row][col].clear();
        }
    }
}

void split(vector<Fireball>& balls) {
    int count = balls.size();
    int mass = 0, speed = 0, odd = 0;
    for (Fireball ball : balls) {
        mass += ball.mass;
        speed += ball.speed;
        odd += ball.direction % 2;
    }
    balls.clear();
    if (mass / 5 == 0) return;
    // en: Count the odd directions: the parity of their sum does not tell whether all are alike.
    // ko: 홀수 방향의 개수를 셉니다. 방향의 합으로는 홀짝이 모두 같은지 알 수 없습니다.
    int first = odd == 0 || odd == count ? 0 : 1;
    for (int direction = first; direction < 8; direction += 2) {
        balls.push_back({mass / 5, speed / count, direction});
    }
}

int main() {
    int m, rounds;
    cin >> n >> m >> rounds;
    Board board(n, vector<vector<Fireball>>(n));
    Board moved = board;
    for (int i = 0; i < m; i++) {
        int row, col;
        Fireball ball;
        cin >> row >> col >> ball.mass >> ball.speed >> ball.direction;
        board[row - 1][col - 1].push_back(ball);
    }

    for (int round = 0; round < rounds; round++) {
        moveAll(board, moved);
        board.swap(moved);
        for (auto& line : board) {
            for (auto& balls : line) {
                if (balls.size() > 1) split(balls);
            }
        }
    }

    int total = 0;
    for (auto& line : board) {
        for (auto& balls : line) {
            for (Fireball ball : balls) total += ball.mass;
        }
    }
    cout << total << '\n';
}
