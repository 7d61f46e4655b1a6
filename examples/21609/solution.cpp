// en: Baekjoon 21609, Shark Middle School. A round searches each group once.
// ko: 백준 21609번 상어 중학교. 한 라운드에 그룹마다 탐색을 한 번만 합니다.
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

const int EMPTY = -2, BLACK = -1, RAINBOW = 0;
const int STEPS[][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

struct Group {
    vector<pair<int, int>> cells;
    int rainbows;
};

int n;
vector<vector<int>> board;
vector<vector<bool>> seen;

void collect(int row, int col, int colour, Group& group) {
    if (row < 0 || row >= n || col < 0 || col >= n || seen[row][col]) return;
    if (board[row][col] != colour && board[row][col] != RAINBOW) return;
    seen[row][col] = true;
    group.cells.push_back({row, col});
    for (auto& step : STEPS) collect(row + step[0], col + step[1], colour, group);
}

// en: Searches start in reading order, so each starts from its group's anchor and the later wins ties.
// ko: 행, 열 순서로 탐색하므로 시작 칸이 곧 기준 블록이고, 동점이면 나중에 찾은 그룹이 이깁니다.
Group bestGroup() {
    Group best = {};
    seen.assign(n, vector<bool>(n));
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) {
            if (board[row][col] <= RAINBOW) continue;
            Group group = {};
            collect(row, col, board[row][col], group);
            // en: A rainbow can be in groups of other colours too.
            // ko: 무지개 블록은 다른 색 그룹에도 들어갈 수 있으므로 방문 표시를 지웁니다.
            for (auto [r, c] : group.cells) {
                if (board[r][c] != RAINBOW) continue;
                group.rainbows++;
                seen[r][c] = false;
            }
            if (pair(group.cells.size(), group.rainbows) >= pair(best.cells.size(), best.rainbows)) best = group;
        }
    }
    return best;
}

void fall() {
    for (int col = 0; col < n; col++) {
        // en: The row where the next block comes to rest.
        // ko: 다음 블록이 놓일 행입니다.
        int rest = n - 1;
        for (int row = n - 1; row >= 0; row--) {
            if (board[row][col] == BLACK) {
                rest = row - 1;
            } else if (board[row][col] != EMPTY) {
                swap(board[row][col], board[rest][col]);
                rest--;
            }
        }
    }
}

void turnAnticlockwise() {
    vector<vector<int>> old = board;
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) board[n - 1 - col][row] = old[row][col];
    }
}

int main() {
    int colours;
    cin >> n >> colours;
    board.assign(n, vector<int>(n));
    for (auto& line : board) {
        for (int& block : line) cin >> block;
    }

    int score = 0;
    while (true) {
        Group group = bestGroup();
        int count = group.cells.size();
        if (count < 2) break;
        for (auto [r, c] : group.cells) board[r][c] = EMPTY;
        score += count * count;
        fall();
        turnAnticlockwise();
        fall();
    }
    cout << score << '\n';
}
