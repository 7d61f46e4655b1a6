// en: Codetree, Rotating Glacier. Move into a second board, and melt back into the first.
// ko: 코드트리 회전하는 빙하. 두 번째 배열로 옮기고, 녹이면서 첫 번째 배열로 되돌립니다.
#include <algorithm>
#include <iostream>
using namespace std;

// en: Cells are counted from 1, inside a border of zeros, so no step needs a test for the edge.
// ko: 칸을 1부터 세고 둘레에 0을 둘러서 범위 검사를 없앱니다.
int ice[66][66], turned[66][66];
int side;

void turnBlocks(int block) {
    int half = block / 2;
    for (int r = 1; r <= side; r++) {
        for (int c = 1; c <= side; c++) {
            bool upper = (r - 1) % block < half, left = (c - 1) % block < half;
            if (upper == left) turned[r][upper ? c + half : c - half] = ice[r][c];
            else turned[upper ? r + half : r - half][c] = ice[r][c];
        }
    }
}

// en: Reading one board and writing the other makes all cells melt at once.
// ko: 읽는 배열과 쓰는 배열이 달라서 모든 칸이 동시에 녹습니다.
void melt() {
    for (int r = 1; r <= side; r++) {
        for (int c = 1; c <= side; c++) {
            int icy = (turned[r - 1][c] > 0) + (turned[r + 1][c] > 0) + (turned[r][c - 1] > 0) + (turned[r][c + 1] > 0);
            ice[r][c] = turned[r][c];
            if (icy < 3 && ice[r][c] > 0) ice[r][c]--;
        }
    }
}

// en: Counts a lump's cells, and clears them so that none counts twice.
// ko: 덩어리의 칸 수를 셉니다. 센 칸은 0으로 지워서 다시 세지 않습니다.
int takeLump(int r, int c) {
    if (ice[r][c] == 0) return 0;
    ice[r][c] = 0;
    return 1 + takeLump(r - 1, c) + takeLump(r + 1, c) + takeLump(r, c - 1) + takeLump(r, c + 1);
}

int main() {
    int n, turns;
    cin >> n >> turns;
    side = 1 << n;
    for (int r = 1; r <= side; r++) {
        for (int c = 1; c <= side; c++) cin >> ice[r][c];
    }
    for (int i = 0; i < turns; i++) {
        int level;
        cin >> level;
        turnBlocks(1 << level);
        melt();
    }

    int total = 0, largest = 0;
    for (auto& row : ice) {
        for (int amount : row) total += amount;
    }
    for (int r = 1; r <= side; r++) {
        for (int c = 1; c <= side; c++) largest = max(largest, takeLump(r, c));
    }
    cout << total << '\n' << largest << '\n';
}
