// en: Baekjoon 21611, Wizard Shark and Blizzard. The spiral is read into a line, and each phase builds a new one.
// ko: 백준 21611번 마법사 상어와 블리자드. 나선을 한 줄로 펴고, 단계마다 새 줄을 만듭니다.
#include <iostream>
#include <vector>
using namespace std;

struct Step {
    int row, col;
};

// en: Up, down, left, right: the input's directions minus 1.
// ko: 상, 하, 좌, 우 순서입니다. 입력의 방향에서 1을 뺀 값입니다.
const Step CAST_STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
const Step SPIRAL_STEPS[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

struct Run {
    int length, kind;
};

int n, score;
vector<vector<int>> board, place;
vector<int> marbles;

// en: The legs are 1, 1, 2, 2, 3, 3 ... cells long, until one leaves the board on the left.
// ko: 1, 1, 2, 2, 3, 3, ...칸씩 가다가 왼쪽으로 격자를 벗어나면 끝납니다.
void readSpiral() {
    int row = n / 2, col = n / 2;
    for (int leg = 0;; leg++) {
        for (int i = 0; i <= leg / 2; i++) {
            row += SPIRAL_STEPS[leg % 4].row;
            col += SPIRAL_STEPS[leg % 4].col;
            if (col < 0) return;
            place[row][col] = marbles.size();
            marbles.push_back(board[row][col]);
        }
    }
}

// en: Empty cells are passed over, which closes the line up.
// ko: 빈칸을 건너뛰므로 구슬을 당긴 것과 같습니다.
vector<Run> findRuns() {
    vector<Run> runs;
    for (int kind : marbles) {
        if (kind == 0) continue;
        if (runs.empty() || runs.back().kind != kind) runs.push_back({0, kind});
        runs.back().length++;
    }
    return runs;
}

// en: All the runs are found before any goes, so they explode at once.
// ko: 그룹을 모두 찾은 다음에 지우므로 동시에 폭발합니다.
bool explode() {
    vector<int> kept;
    int before = score;
    for (Run run : findRuns()) {
        if (run.length >= 4) {
            score += run.length * run.kind;
        } else {
            kept.insert(kept.end(), run.length, run.kind);
        }
    }
    marbles = kept;
    return score > before;
}

void regroup() {
    vector<int> pairs;
    for (Run run : findRuns()) {
        pairs.push_back(run.length);
        pairs.push_back(run.kind);
    }
    // en: This drops what does not fit, or fills the rest with empty cells.
    // ko: 넘치는 구슬은 버리고, 남는 칸은 0으로 채웁니다.
    pairs.resize(n * n - 1);
    marbles = pairs;
}

int main() {
    int casts;
    cin >> n >> casts;
    board.assign(n, vector<int>(n));
    place = board;
    for (auto& row : board) {
        for (int& kind : row) cin >> kind;
    }
    readSpiral();
    for (int i = 0; i < casts; i++) {
        int direction, distance;
        cin >> direction >> distance;
        Step step = CAST_STEPS[direction - 1];
        for (int k = 1; k <= distance; k++) marbles[place[n / 2 + step.row * k][n / 2 + step.col * k]] = 0;
        while (explode()) {}
        regroup();
    }
    cout << score << '\n';
}
