// The 64 routes are numbered in base 4.
#include <cstdio>

typedef long long count_t;

const int DR[] = {0, -1, -1, -1, 0, 1, 1, 1}, DC[] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int SHARK[] = {2, 0, 6, 4};
count_t cur[16][8];
int odor[16], me;

int step(int p, int d) {
  if (p < 0) return -1;
  int r = p / 4 + DR[d], c = p % 4 + DC[d];
  return r < 0 || r > 3 || c < 0 || c > 3 ? -1 : r * 4 + c;
}

void practice() {
  count_t nxt[16][8] = {}, here[16] = {};
  for (int p = 0; p < 16; ++p)
    for (int d = 0; d < 8; ++d) {
      int to = p, nd = d;
      for (int i = 0; i < 8; ++i) {
        int e = (d - i) & 7, q = step(p, e);
        if (q >= 0 && q != me && !odor[q]) {
          to = q, nd = e;
          break;
        }
      }
      nxt[to][nd] += cur[p][d];
      here[to] += cur[p][d];
    }

  long long top = -1;
  int mask = 0, last = me;
  for (int code = 0; code < 64; ++code) {
    int a = step(me, SHARK[code / 16]);
    int b = step(a, SHARK[code / 4 % 4]);
    int c = step(b, SHARK[code % 4]);
    if (c < 0) continue;
    long long got = here[a] + here[b] + (c == a ? 0 : here[c]);
    if (got > top) top = got, mask = 1 << a | 1 << b | 1 << c, last = c;
  }
  me = last;

  for (int p = 0; p < 16; ++p) {
    if (odor[p]) --odor[p];
    if (mask >> p & 1) {
      if (here[p]) odor[p] = 2;
    } else {
      for (int d = 0; d < 8; ++d) cur[p][d] += nxt[p][d];
    }
  }
}

int main() {
  int m, s, r, c, d;
  scanf("%d%d", &m, &s);
  for (int i = 0; i < m; ++i) {
    scanf("%d%d%d", &r, &c, &d);
    ++cur[r * 4 + c - 5][d - 1];
  }
  scanf("%d%d", &r, &c);
  me = r * 4 + c - 5;
  for (int i = 0; i < s; ++i) practice();
  long long total = 0;
  for (int i = 0; i < 128; ++i) total += cur[i / 8][i % 8];
  printf("%lld\n", total);
}
