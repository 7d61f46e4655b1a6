// The route is found by backtracking.
#include <bits/stdc++.h>
using namespace std;
typedef long long ll;

int fx[8] = {0, -1, -1, -1, 0, 1, 1, 1};
int fy[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
int mx[4] = {-1, 0, 1, 0};
int my[4] = {0, -1, 0, 1};

ll fish[5][5][8], saved[5][5][8], tmp[5][5][8], best;
int smell[5][5], visited[5][5];
int sx, sy;
vector<pair<int, int>> path, bestPath;

bool oob(int x, int y) { return x < 1 || x > 4 || y < 1 || y > 4; }
ll sum(int x, int y) { return accumulate(fish[x][y], fish[x][y] + 8, 0LL); }

void fishMove() {
    memset(tmp, 0, sizeof(tmp));
    for (int x = 1; x <= 4; x++)
        for (int y = 1; y <= 4; y++)
            for (int d = 0; d < 8; d++) {
                bool moved = false;
                for (int i = 0; i < 8 && !moved; i++) {
                    int nd = (d + 8 - i) % 8;
                    int nx = x + fx[nd], ny = y + fy[nd];
                    if (oob(nx, ny) || smell[nx][ny] || (nx == sx && ny == sy)) continue;
                    tmp[nx][ny][nd] += fish[x][y][d];
                    moved = true;
                }
                if (!moved) tmp[x][y][d] += fish[x][y][d];
            }
    memcpy(fish, tmp, sizeof(fish));
}

void dfs(int x, int y, ll eat) {
    if (path.size() == 3) {
        if (eat > best) best = eat, bestPath = path;
        return;
    }
    for (int d = 0; d < 4; d++) {
        int nx = x + mx[d], ny = y + my[d];
        if (oob(nx, ny)) continue;
        ll gain = visited[nx][ny] ? 0 : sum(nx, ny);
        visited[nx][ny]++;
        path.push_back({nx, ny});
        dfs(nx, ny, eat + gain);
        path.pop_back();
        visited[nx][ny]--;
    }
}

void sharkMove() {
    best = -1;
    bestPath.clear();
    dfs(sx, sy, 0);
    for (auto p : bestPath) {
        sx = p.first, sy = p.second;
        if (sum(sx, sy) > 0) smell[sx][sy] = 3;
        fill(fish[sx][sy], fish[sx][sy] + 8, 0);
    }
}

int main() {
    int M, S;
    cin >> M >> S;
    while (M--) {
        int x, y, d;
        cin >> x >> y >> d;
        fish[x][y][d - 1]++;
    }
    cin >> sx >> sy;
    while (S--) {
        memcpy(saved, fish, sizeof(fish));
        fishMove();
        sharkMove();
        for (int x = 1; x <= 4; x++)
            for (int y = 1; y <= 4; y++) {
                if (smell[x][y]) smell[x][y]--;
                for (int d = 0; d < 8; d++) fish[x][y][d] += saved[x][y][d];
            }
    }
    ll ans = 0;
    for (int x = 1; x <= 4; x++)
        for (int y = 1; y <= 4; y++) ans += sum(x, y);
    cout << ans << "\n";
}
