// The yardstick for speed: scanf, and scent that counts down every second.
#include <cstdio>
#include <vector>
using namespace std;

const int ROW_STEP[4] = {-1, 1, 0, 0};
const int COL_STEP[4] = {0, 0, -1, 1};

struct Shark {
    int row, col, facing;
    bool alive;
    int preference[4][4];
};

int n, m, k;
vector<Shark> sharks;
vector<int> owner, strength;

bool tryMove(Shark& shark, int wantedOwner) {
    for (int direction : shark.preference[shark.facing]) {
        int row = shark.row + ROW_STEP[direction];
        int col = shark.col + COL_STEP[direction];
        if (row < 0 || row >= n || col < 0 || col >= n || owner[row * n + col] != wantedOwner) continue;
        shark.row = row;
        shark.col = col;
        shark.facing = direction;
        return true;
    }
    return false;
}

int simulate() {
    int alive = m;
    for (int second = 1; second <= 1000; second++) {
        for (int number = 1; number <= m; number++) {
            if (sharks[number].alive && !tryMove(sharks[number], 0)) tryMove(sharks[number], number);
        }
        for (int cell = 0; cell < n * n; cell++) {
            if (strength[cell] > 0 && --strength[cell] == 0) owner[cell] = 0;
        }
        for (int number = 1; number <= m; number++) {
            Shark& shark = sharks[number];
            if (!shark.alive) continue;
            int cell = shark.row * n + shark.col;
            if (strength[cell] == k) {
                shark.alive = false;
                alive--;
            } else {
                owner[cell] = number;
                strength[cell] = k;
            }
        }
        if (alive == 1) return second;
    }
    return -1;
}

int readNumber() {
    int number = 0;
    return scanf("%d", &number) == 1 ? number : 0;
}

int main() {
    n = readNumber();
    m = readNumber();
    k = readNumber();
    sharks.resize(m + 1);
    owner.resize(n * n);
    strength.resize(n * n);
    for (int cell = 0; cell < n * n; cell++) {
        int number = owner[cell] = readNumber();
        if (number == 0) continue;
        strength[cell] = k;
        sharks[number].row = cell / n;
        sharks[number].col = cell % n;
        sharks[number].alive = true;
    }
    for (int number = 1; number <= m; number++) sharks[number].facing = readNumber() - 1;
    for (int number = 1; number <= m; number++) {
        for (auto& order : sharks[number].preference) {
            for (int& direction : order) direction = readNumber() - 1;
        }
    }
    printf("%d\n", simulate());
}
