// The reached cells spread, a second at a time.
#include <cstdio>
#include <cstring>

int n, a[17][17];
bool on[17][17], nx[17][17];

int flood(int gr, int gc) {
  for (int t = 0; t < 700; ++t) {
    if (on[gr][gc]) return t;
    for (int i = 1; i <= n; ++i)
      for (int j = 1; j <= n; ++j) {
        bool beside = on[i - 1][j] || on[i + 1][j] || on[i][j - 1] || on[i][j + 1];
        bool open = a[i][j] == 0 || (a[i][j] == 2 && t % 3 == 2);
        nx[i][j] = on[i][j] || (beside && open);
      }
    memcpy(on, nx, sizeof on);
  }
  return -1;
}

int main() {
  int tests;
  scanf("%d", &tests);
  for (int tc = 1; tc <= tests; ++tc) {
    scanf("%d", &n);
    for (int i = 1; i <= n; ++i)
      for (int j = 1; j <= n; ++j) scanf("%d", &a[i][j]);
    int r, c, gr, gc;
    scanf("%d %d %d %d", &r, &c, &gr, &gc);
    memset(on, 0, sizeof on);
    memset(nx, 0, sizeof nx);
    on[r + 1][c + 1] = true;
    printf("#%d %d\n", tc, flood(gr + 1, gc + 1));
  }
}
