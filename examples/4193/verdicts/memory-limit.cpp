// The table keeps the whole sea for each of two million seconds.
#include <cstdio>
#include <vector>

int n, a[17][17];

struct Sea {
  bool on[17][17];
};
std::vector<Sea> at(2000000);

int flood(int gr, int gc) {
  for (int t = 0; t < 700; ++t) {
    auto &on = at[t].on, &nx = at[t + 1].on;
    if (on[gr][gc]) return t;
    for (int i = 1; i <= n; ++i)
      for (int j = 1; j <= n; ++j) {
        bool beside = on[i - 1][j] || on[i + 1][j] || on[i][j - 1] || on[i][j + 1];
        bool open = a[i][j] == 0 || (a[i][j] == 2 && t % 3 == 2);
        nx[i][j] = on[i][j] || (beside && open);
      }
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
    for (int t = 0; t <= 700; ++t) at[t] = Sea();
    at[0].on[r + 1][c + 1] = true;
    printf("#%d %d\n", tc, flood(gr + 1, gc + 1));
  }
}
