// en: Codetree, Tree Tycoon. Each phase has a loop of its own.
// ko: 코드트리 나무 타이쿤. 단계마다 반복문을 따로 둡니다.
#include <iostream>
#include <vector>
using namespace std;

const int DR[] = {0, -1, -1, -1, 0, 1, 1, 1}, DC[] = {1, 1, 0, -1, -1, -1, 0, 1};

struct Cell {
    int r, c;
};

int height[15][15], fedIn[15][15];

int main() {
    int n, years, total = 0;
    cin >> n >> years;
    for (int cell = 0; cell < n * n; cell++) cin >> height[cell / n][cell % n];
    vector<Cell> supplements{{n - 2, 0}, {n - 2, 1}, {n - 1, 0}, {n - 1, 1}};
    for (int year = 1; year <= years; year++) {
        int way, distance;
        cin >> way >> distance;
        for (Cell& x : supplements) {
            x = {(x.r + DR[way - 1] * distance + n) % n, (x.c + DC[way - 1] * distance + n) % n};
            height[x.r][x.c]++;
            fedIn[x.r][x.c] = year;
        }
        for (Cell x : supplements) {
            for (int diagonal = 1; diagonal < 8; diagonal += 2) {
                int r = x.r + DR[diagonal], c = x.c + DC[diagonal];
                if (0 <= r && r < n && 0 <= c && c < n && height[r][c] > 0) height[x.r][x.c]++;
            }
        }
        supplements.clear();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (fedIn[r][c] == year || height[r][c] < 2) continue;
                height[r][c] -= 2;
                supplements.push_back({r, c});
            }
        }
    }
    for (int cell = 0; cell < n * n; cell++) total += height[cell / n][cell % n];
    cout << total << '\n';
}
