// en: SWEA 1953, Catch the Fugitive. A step needs both tunnels to be open.
// ko: SWEA 1953번 탈주범 검거. 두 터널이 모두 뚫려 있어야 건너갑니다.
#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

// en: Up, down, left, right, so way ^ 1 is the opposite.
// ko: 상, 하, 좌, 우 순서이므로 way ^ 1이 반대 방향입니다.
const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
const bool OPEN[8][4] = {{0, 0, 0, 0}, {1, 1, 1, 1}, {1, 1, 0, 0}, {0, 0, 1, 1}, {1, 0, 0, 1}, {0, 1, 0, 1}, {0, 1, 1, 0}, {1, 0, 1, 0}};

int tunnels[50][50], hour[50][50];

int solve() {
    int n, m, row, col, last, places = 0;
    cin >> n >> m >> row >> col >> last;
    for (int cell = 0; cell < n * m; cell++) cin >> tunnels[cell / m][cell % m];
    memset(hour, 0, sizeof hour);
    hour[row][col] = 1;
    queue<pair<int, int>> waiting;
    for (waiting.push({row, col}); !waiting.empty(); waiting.pop()) {
        row = waiting.front().first, col = waiting.front().second;
        places++;
        if (hour[row][col] == last) continue;
        for (int way = 0; way < 4; way++) {
            int r = row + DR[way], c = col + DC[way];
            if (r < 0 || r >= n || c < 0 || c >= m || hour[r][c] != 0) continue;
            if (!OPEN[tunnels[row][col]][way] || !OPEN[tunnels[r][c]][way ^ 1]) continue;
            hour[r][c] = hour[row][col] + 1;
            waiting.push({r, c});
        }
    }
    return places;
}

int main() {
    int cases;
    cin >> cases;
    for (int i = 1; i <= cases; i++) cout << '#' << i << ' ' << solve() << '\n';
}
