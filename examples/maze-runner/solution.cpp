// en: Codetree, Maze Runner. One function turns walls, runners and exit alike.
// ko: 코드트리 메이즈 러너. 함수 하나로 벽, 참가자, 출구를 똑같이 돌립니다.
#include <algorithm>
#include <cstring>
#include <iostream>
#include <vector>
using namespace std;

struct Cell {
    int r, c;
};

struct Square {
    int top, left, size;
    bool has(Cell x) const { return top <= x.r && x.r < top + size && left <= x.c && x.c < left + size; }
    Cell turned(Cell x) const { return has(x) ? Cell{top + (x.c - left), left + size - 1 - (x.r - top)} : x; }
};

int n, walked, maze[11][11], before[11][11];
Cell door;
vector<Cell> runners;

void walk() {
    vector<Cell> left;
    for (Cell x : runners) {
        int dr = (door.r > x.r) - (door.r < x.r), dc = (door.c > x.c) - (door.c < x.c);
        if (dr != 0 && maze[x.r + dr][x.c] == 0) x.r += dr, walked++;
        else if (dc != 0 && maze[x.r][x.c + dc] == 0) x.c += dc, walked++;
        if (x.r != door.r || x.c != door.c) left.push_back(x);
    }
    runners = left;
}

Square smallest() {
    for (int size = 2;; size++) {
        for (int top = 1; top + size - 1 <= n; top++) {
            for (int left = 1; left + size - 1 <= n; left++) {
                Square square{top, left, size};
                for (Cell x : runners) {
                    if (square.has(door) && square.has(x)) return square;
                }
            }
        }
    }
}

void turn(Square square) {
    memcpy(before, maze, sizeof maze);
    for (int r = square.top; r < square.top + square.size; r++) {
        for (int c = square.left; c < square.left + square.size; c++) {
            Cell to = square.turned({r, c});
            maze[to.r][to.c] = max(before[r][c] - 1, 0);
        }
    }
    for (Cell& x : runners) x = square.turned(x);
    door = square.turned(door);
}

int main() {
    int m, seconds;
    cin >> n >> m >> seconds;
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n; c++) cin >> maze[r][c];
    }
    runners.resize(m);
    for (Cell& x : runners) cin >> x.r >> x.c;
    cin >> door.r >> door.c;
    for (int second = 0; second < seconds; second++) {
        walk();
        if (runners.empty()) break;
        turn(smallest());
    }
    cout << walked << '\n' << door.r << ' ' << door.c << '\n';
}
