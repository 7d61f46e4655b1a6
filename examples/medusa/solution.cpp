// en: Codetree, Medusa and the Warriors. The sight is written once, for all four ways.
// ko: 코드트리 메두사와 전사들. 시야는 네 방향에 공통인 함수 하나로 구합니다.
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

struct Cell {
    int r, c;
};

int n, town[50][50], toPark[50][50], crowd[50][50];
bool sight[50][50];
Cell medusa, park;
vector<Cell> warriors;

bool inside(Cell x) { return 0 <= x.r && x.r < n && 0 <= x.c && x.c < n; }
int away(Cell x) { return abs(x.r - medusa.r) + abs(x.c - medusa.c); }
Cell moved(Cell x, int way) { return {x.r + DR[way], x.c + DC[way]}; }
Cell ahead(int way, int depth, int side) { return {medusa.r + DR[way] * depth + DC[way] * side, medusa.c + DC[way] * depth + DR[way] * side}; }

bool shades(int way, int depth, int side) {
    Cell x = ahead(way, depth, side);
    return depth > 0 && abs(side) <= depth && (!sight[x.r][x.c] || crowd[x.r][x.c] > 0);
}

int look(int way) {
    memset(sight, 0, sizeof sight);
    int seen = 0;
    for (int depth = 1; inside(ahead(way, depth, 0)); depth++) {
        for (int side = -depth; side <= depth; side++) {
            Cell x = ahead(way, depth, side);
            int inner = side - (side > 0) + (side < 0);
            if (!inside(x) || shades(way, depth - 1, side) || (inner != 0 && shades(way, depth - 1, inner))) continue;
            sight[x.r][x.c] = true;
            seen += crowd[x.r][x.c];
        }
    }
    return seen;
}

// en: The order of the four ways starts at first: 0 for up, or 2 for left.
// ko: 네 방향을 first부터 봅니다. 0이면 상하좌우, 2이면 좌우상하입니다.
int stepNearer(Cell& x, int first) {
    for (int i = 0; i < 4; i++) {
        Cell next = moved(x, (first + i) % 4);
        if (away(next) > away(x) || sight[next.r][next.c]) continue;
        x = next;
        return 1;
    }
    return 0;
}

void playTurn() {
    memset(crowd, 0, sizeof crowd);
    for (Cell x : warriors) crowd[x.r][x.c]++;
    int best = 0, steps = 0, attacks = 0;
    for (int way = 1; way < 4; way++) {
        if (look(way) > look(best)) best = way;
    }
    int stones = look(best);
    vector<Cell> left;
    for (Cell x : warriors) {
        if (away(x) == 0) continue;
        if (!sight[x.r][x.c]) {
            steps += stepNearer(x, 0);
            steps += stepNearer(x, 2);
        }
        if (away(x) == 0) attacks++;
        else left.push_back(x);
    }
    warriors = left;
    cout << steps << ' ' << stones << ' ' << attacks << '\n';
}

int main() {
    int m;
    cin >> n >> m >> medusa.r >> medusa.c >> park.r >> park.c;
    warriors.resize(m);
    for (Cell& x : warriors) cin >> x.r >> x.c;
    for (int cell = 0; cell < n * n; cell++) cin >> town[cell / n][cell % n];
    // en: The park is 1, so that 0 means no way.
    // ko: 공원을 1로 두어 0이 갈 수 없는 칸을 뜻하게 합니다.
    toPark[park.r][park.c] = 1;
    vector<Cell> queue{park};
    for (size_t i = 0; i < queue.size(); i++) {
        for (int way = 0; way < 4; way++) {
            Cell next = moved(queue[i], way);
            if (!inside(next) || town[next.r][next.c] != 0 || toPark[next.r][next.c] != 0) continue;
            toPark[next.r][next.c] = toPark[queue[i].r][queue[i].c] + 1;
            queue.push_back(next);
        }
    }
    for (int left = toPark[medusa.r][medusa.c] - 1; left > 1; left--) {
        int way = 0;
        while (!inside(moved(medusa, way)) || toPark[medusa.r + DR[way]][medusa.c + DC[way]] != left) way++;
        medusa = moved(medusa, way);
        playTurn();
    }
    cout << (toPark[medusa.r][medusa.c] == 0 ? -1 : 0) << '\n';
}
