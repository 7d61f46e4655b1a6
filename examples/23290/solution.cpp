// en: Baekjoon 23290, Wizard Shark and Cloning. A round costs the same for any number of fish.
// ko: 백준 23290번 마법사 상어와 복제. 물고기가 몇 마리든 연습 한 번의 비용은 같습니다.
#include <algorithm>
#include <array>
#include <iostream>
#include <vector>
using namespace std;

const int SIDE = 4;
const int CELLS = SIDE * SIDE;
const int OUTSIDE = -1;

struct Step {
    int row, col;
};

// en: Clockwise from left: the input's directions minus 1.
// ko: 왼쪽부터 시계 방향 순서입니다. 입력의 방향에서 1을 뺀 값입니다.
const Step FISH_STEPS[8] = {{0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}};

// en: Up, left, down, right: the dictionary order of routes.
// ko: 상, 좌, 하, 우 순서입니다. 경로의 사전 순과 같습니다.
const Step SHARK_STEPS[4] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};

// en: Fish with one cell and direction behave alike, so only their count is kept.
// ko: 칸과 방향이 같은 물고기는 똑같이 움직이므로 마릿수만 저장합니다.
using School = array<array<long long, 8>, CELLS>;

School fish;
int shark;

// en: The last round in which each cell's scent blocks fish.
// ko: 각 칸의 냄새가 물고기를 막는 마지막 연습 번호입니다.
int scentUntil[CELLS];

int neighbour(int cell, Step step) {
    int row = cell / SIDE + step.row;
    int col = cell % SIDE + step.col;
    if (row < 0 || row >= SIDE || col < 0 || col >= SIDE) return OUTSIDE;
    return row * SIDE + col;
}

long long fishIn(int cell) {
    long long total = 0;
    for (long long count : fish[cell]) total += count;
    return total;
}

// en: Turns anticlockwise until a way is open; with none, the fish stay as they are.
// ko: 갈 수 있을 때까지 반시계 방향으로 돕니다. 갈 곳이 없으면 그대로 남습니다.
void swim(int cell, int facing, int round, School& moved) {
    for (int turns = 0; turns < 8; turns++) {
        int direction = (facing - turns + 8) % 8;
        int target = neighbour(cell, FISH_STEPS[direction]);
        if (target == OUTSIDE || target == shark || round <= scentUntil[target]) continue;
        moved[target][direction] += fish[cell][facing];
        return;
    }
    moved[cell][facing] += fish[cell][facing];
}

void moveFish(int round) {
    School moved = {};
    for (int cell = 0; cell < CELLS; cell++) {
        for (int facing = 0; facing < 8; facing++) swim(cell, facing, round, moved);
    }
    fish = moved;
}

struct Route {
    vector<int> cells;
    long long eaten;
};

// en: The best way to finish a route. Only a higher score replaces the best, so the first wins ties.
// ko: 여기서 이어지는 경로 중 최선을 찾습니다. 더 많이 먹을 때만 갱신하므로 사전 순으로 앞선 경로가 남습니다.
Route bestRoute(int from, const Route& soFar) {
    if (soFar.cells.size() == 3) return soFar;
    // en: Start below 0: the shark moves even when there is nothing to eat.
    // ko: 먹을 물고기가 없어도 상어는 이동하므로 -1에서 시작합니다.
    Route best = {{}, -1};
    for (Step step : SHARK_STEPS) {
        int cell = neighbour(from, step);
        if (cell == OUTSIDE) continue;
        Route longer = soFar;
        // en: A cell may be entered twice, but its fish count once.
        // ko: 같은 칸에 다시 들어갈 수 있지만 물고기는 한 번만 셉니다.
        if (count(soFar.cells.begin(), soFar.cells.end(), cell) == 0) longer.eaten += fishIn(cell);
        longer.cells.push_back(cell);
        Route route = bestRoute(cell, longer);
        if (route.eaten > best.eaten) best = route;
    }
    return best;
}

void moveShark(int round) {
    Route route = bestRoute(shark, Route{});
    for (int cell : route.cells) {
        if (fishIn(cell) > 0) scentUntil[cell] = round + 2;
        fish[cell].fill(0);
        shark = cell;
    }
}

int readCell() {
    int row, col;
    cin >> row >> col;
    return (row - 1) * SIDE + (col - 1);
}

int main() {
    int m, rounds;
    cin >> m >> rounds;
    for (int i = 0; i < m; i++) {
        int cell = readCell();
        int direction;
        cin >> direction;
        fish[cell][direction - 1]++;
    }
    shark = readCell();

    for (int round = 1; round <= rounds; round++) {
        School copies = fish;
        moveFish(round);
        moveShark(round);
        for (int cell = 0; cell < CELLS; cell++) {
            for (int facing = 0; facing < 8; facing++) fish[cell][facing] += copies[cell][facing];
        }
    }

    long long total = 0;
    for (int cell = 0; cell < CELLS; cell++) total += fishIn(cell);
    cout << total << '\n';
}
