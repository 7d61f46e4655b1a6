// en: Codetree, Artistry. Each edge between two groups adds its own share.
// ko: 코드트리 예술성. 두 그룹 사이의 변마다 점수를 따로 더합니다.
#include <cstring>
#include <iostream>
using namespace std;

int n, picture[29][29], turned[29][29], group[29][29], cells[29 * 29 + 1];

int fill(int r, int c, int colour, int number) {
    if (r < 0 || r >= n || c < 0 || c >= n || group[r][c] != 0 || picture[r][c] != colour) return 0;
    group[r][c] = number;
    return 1 + fill(r - 1, c, colour, number) + fill(r + 1, c, colour, number) + fill(r, c - 1, colour, number) + fill(r, c + 1, colour, number);
}

int edge(int r, int c, int nr, int nc) {
    if (nr >= n || nc >= n || group[r][c] == group[nr][nc]) return 0;
    return (cells[group[r][c]] + cells[group[nr][nc]]) * picture[r][c] * picture[nr][nc];
}

int score() {
    memset(group, 0, sizeof group);
    int groups = 0, sum = 0;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (group[r][c] != 0) continue;
            groups++;
            cells[groups] = fill(r, c, picture[r][c], groups);
        }
    }
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) sum += edge(r, c, r + 1, c) + edge(r, c, r, c + 1);
    }
    return sum;
}

void turn() {
    int half = n / 2;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            int top = r < half ? 0 : half + 1, left = c < half ? 0 : half + 1;
            if (r == half || c == half) turned[n - 1 - c][r] = picture[r][c];
            else turned[top + (c - left)][left + half - 1 - (r - top)] = picture[r][c];
        }
    }
    memcpy(picture, turned, sizeof picture);
}

int main() {
    cin >> n;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) cin >> picture[r][c];
    }
    int total = 0;
    for (int step = 0; step < 4; step++) {
        if (step > 0) turn();
        total += score();
    }
    cout << total << '\n';
}
