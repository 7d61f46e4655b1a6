// en: Baekjoon 21610, Wizard Shark and Rain Dance. Each phase has a loop of its own.
// ko: 백준 21610번 마법사 상어와 비바라기. 단계마다 반복문을 따로 둡니다.
#include <iostream>
#include <vector>
using namespace std;

struct Cell {
    int row, col;
};

// en: Clockwise from left: the input's directions minus 1.
// ko: 왼쪽부터 시계 방향 순서입니다. 입력의 방향에서 1을 뺀 값입니다.
const Cell STEPS[] = {{0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}};

int n;
vector<vector<int>> water;
vector<Cell> clouds;

// en: The remainder of a negative number is negative, so add n and divide again.
// ko: 음수의 나머지는 음수이므로 n을 더하고 다시 나눕니다.
int wrap(int place) { return (place % n + n) % n; }

// en: The board does not wrap for the diagonals.
// ko: 대각선을 볼 때는 격자가 이어져 있지 않습니다.
int wetDiagonals(Cell cell) {
    int wet = 0;
    for (int row : {cell.row - 1, cell.row + 1}) {
        for (int col : {cell.col - 1, cell.col + 1}) {
            if (row >= 0 && row < n && col >= 0 && col < n && water.at(row).at(col) > 0) wet++;
        }
    }
    return wet;
}

void playMove(Cell step, int distance) {
    vector<vector<bool>> rained(n, vector<bool>(n));
    for (Cell& cloud : clouds) {
        cloud = {wrap(cloud.row + step.row * distance), wrap(cloud.col + step.col * distance)};
        water[cloud.row][cloud.col]++;
        rained[cloud.row][cloud.col] = true;
    }
    // en: Only now that all the rain has fallen are the diagonals counted.
    // ko: 비가 모두 내린 다음에 대각선을 셉니다.
    for (Cell cloud : clouds) water[cloud.row][cloud.col] += wetDiagonals(cloud);

    clouds.clear();
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) {
            if (water.at(row).at(col) < 2 || rained[row][col]) continue;
            water[row][col] -= 2;
            clouds.push_back({row, col});
        }
    }
}

int main() {
    int moves;
    cin >> n >> moves;
    water.assign(n, vector<int>(n));
    for (auto& row : water) {
        for (int& amount : row) cin >> amount;
    }
    clouds = {{n - 2, 0}, {n - 2, 1}, {n - 1, 0}, {n - 1, 1}};
    for (int i = 0; i < moves; i++) {
        int direction, distance;
        cin >> direction >> distance;
        playMove(STEPS[direction - 1], distance);
    }

    int total = 0;
    for (auto& row : water) {
        for (int amount : row) total += amount;
    }
    cout << total << '\n';
}
