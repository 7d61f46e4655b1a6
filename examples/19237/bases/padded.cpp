// One padded array, whose cells hold the second at which scent expires.
#include <cstdio>

#define W 22
#define WALL 1000000000

int n, m, k;
int pos[401], head[401], table[401][5][4];
int owner[W * W];
int expire[W * W], stamp[W * W];
int delta[5] = {0, -W, W, -1, 1};

int pick(int s, int t) {
  int *p = table[s][head[s]];
  for (int i = 0; i < 4; ++i)
    if (expire[pos[s] + delta[p[i]]] < t) return p[i];
  for (int i = 0; i < 4; ++i)
    if (owner[pos[s] + delta[p[i]]] == s) return p[i];
  return 0;
}

int run() {
  int left = m;
  for (int t = 1; t <= 1000; ++t) {
    for (int s = 1; s <= m; ++s) {
      if (!pos[s]) continue;
      int d = pick(s, t);
      pos[s] += delta[d];
      if (d) head[s] = d;
    }
    for (int s = 1; s <= m; ++s) {
      int p = pos[s];
      if (!p) continue;
      if (stamp[p] == t) {
        pos[s] = 0;
        --left;
        continue;
      }
      stamp[p] = t;
      owner[p] = s;
      expire[p] = t + k;
    }
    if (left == 1) return t;
  }
  return -1;
}

int main() {
  scanf("%d %d %d", &n, &m, &k);
  for (int p = 0; p < W * W; ++p) expire[p] = WALL;
  for (int i = 1; i <= n; ++i)
    for (int j = 1; j <= n; ++j) {
      int s, p = i * W + j;
      scanf("%d", &s);
      owner[p] = s;
      expire[p] = s ? k : 0;
      if (s) pos[s] = p;
    }
  for (int s = 1; s <= m; ++s) scanf("%d", head + s);
  for (int s = 1; s <= m; ++s)
    for (int d = 1; d <= 4; ++d)
      for (int i = 0; i < 4; ++i) scanf("%d", &table[s][d][i]);
  printf("%d\n", run());
}
