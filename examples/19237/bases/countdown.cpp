// Scent counts down in every cell.
#include <bits/stdc++.h>
using namespace std;

struct Shark {
    int x, y, d;
    bool alive;
    int pri[5][5];
} sh[401];

int N, M, K;
int who[20][20], life[20][20];
int dx[5] = {0, -1, 1, 0, 0};
int dy[5] = {0, 0, 0, -1, 1};

bool inRange(int x, int y) { return 0 <= x && x < N && 0 <= y && y < N; }

void moveShark(int id) {
    Shark &s = sh[id];
    int go = 0, back = 0;
    for (int i = 1; i <= 4; i++) {
        int d = s.pri[s.d][i];
        int nx = s.x + dx[d], ny = s.y + dy[d];
        if (!inRange(nx, ny)) continue;
        if (life[nx][ny] == 0) {
            go = d;
            break;
        }
        if (who[nx][ny] == id && back == 0) back = d;
    }
    if (go == 0) go = back;
    if (go == 0) return;
    s.x += dx[go];
    s.y += dy[go];
    s.d = go;
}

int fight() {
    int cnt = 0;
    bool used[20][20] = {};
    for (int i = 1; i <= M; i++) {
        if (!sh[i].alive) continue;
        if (used[sh[i].x][sh[i].y]) {
            sh[i].alive = false;
        } else {
            used[sh[i].x][sh[i].y] = true;
            cnt++;
        }
    }
    return cnt;
}

void fade() {
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            if (life[i][j] > 0) life[i][j]--;
}

void spray() {
    for (int i = 1; i <= M; i++) {
        if (!sh[i].alive) continue;
        who[sh[i].x][sh[i].y] = i;
        life[sh[i].x][sh[i].y] = K;
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> N >> M >> K;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) {
            int a;
            cin >> a;
            if (a) sh[a].x = i, sh[a].y = j, sh[a].alive = true;
        }
    for (int i = 1; i <= M; i++) cin >> sh[i].d;
    for (int i = 1; i <= M; i++)
        for (int d = 1; d <= 4; d++)
            for (int j = 1; j <= 4; j++) cin >> sh[i].pri[d][j];

    spray();
    for (int t = 1; t <= 1000; t++) {
        for (int i = 1; i <= M; i++)
            if (sh[i].alive) moveShark(i);
        if (fight() == 1) {
            cout << t;
            return 0;
        }
        fade();
        spray();
    }
    cout << -1;
}
