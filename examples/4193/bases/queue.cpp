// A queue, which a waiting swimmer joins again.
#include <bits/stdc++.h>
using namespace std;

struct Node {
    int x, y, t;
};

int N, board[15][15];
bool visited[15][15];
int sx, sy, ex, ey;
int dx[4] = {-1, 1, 0, 0};
int dy[4] = {0, 0, -1, 1};

int bfs() {
    memset(visited, false, sizeof(visited));
    queue<Node> q;
    q.push({sx, sy, 0});
    visited[sx][sy] = true;
    while (!q.empty()) {
        Node cur = q.front();
        q.pop();
        if (cur.x == ex && cur.y == ey) return cur.t;
        bool wait = false;
        for (int d = 0; d < 4; d++) {
            int nx = cur.x + dx[d], ny = cur.y + dy[d];
            if (nx < 0 || ny < 0 || nx >= N || ny >= N) continue;
            if (visited[nx][ny] || board[nx][ny] == 1) continue;
            if (board[nx][ny] == 2 && cur.t % 3 != 2) {
                wait = true;
                continue;
            }
            visited[nx][ny] = true;
            q.push({nx, ny, cur.t + 1});
        }
        if (wait) q.push({cur.x, cur.y, cur.t + 1});
    }
    return -1;
}

int main() {
    int T;
    cin >> T;
    for (int tc = 1; tc <= T; tc++) {
        cin >> N;
        for (int i = 0; i < N; i++)
            for (int j = 0; j < N; j++) cin >> board[i][j];
        cin >> sx >> sy >> ex >> ey;
        cout << "#" << tc << " " << bfs() << "\n";
    }
}
