// en: Codetree, Ancient Ruins. The loops are nested in the order of the ties.
// ko: 코드트리 고대 문명 유적 탐사. 반복문을 우선순위대로 겹칩니다.
#include <array>
#include <iostream>
#include <vector>
using namespace std;

using Site = array<array<int, 5>, 5>;

// en: Clears a group, and returns its size.
// ko: 그룹을 지우고 크기를 돌려줍니다.
int take(Site& site, int r, int c, int kind) {
    if (r < 0 || r >= 5 || c < 0 || c >= 5 || site[r][c] != kind) return 0;
    site[r][c] = 0;
    return 1 + take(site, r - 1, c, kind) + take(site, r + 1, c, kind) + take(site, r, c - 1, kind) + take(site, r, c + 1, kind);
}

int takeRelics(Site& site) {
    int value = 0;
    for (int r = 0; r < 5; r++) {
        for (int c = 0; c < 5; c++) {
            Site tried = site;
            if (site[r][c] != 0 && take(tried, r, c, site[r][c]) >= 3) value += take(site, r, c, site[r][c]);
        }
    }
    return value;
}

Site turned(const Site& site, int top, int left) {
    Site after = site;
    for (int r = 0; r < 3; r++) {
        for (int c = 0; c < 3; c++) after[top + c][left + 2 - r] = site[top + r][left + c];
    }
    return after;
}

Site bestTurn(const Site& site) {
    Site best = site;
    int most = 0;
    for (int quarters = 1; quarters <= 3; quarters++) {
        for (int nth = 0; nth < 9; nth++) {
            int top = nth % 3, left = nth / 3;
            Site tried = site;
            for (int i = 0; i < quarters; i++) tried = turned(tried, top, left);
            Site cleared = tried;
            int value = takeRelics(cleared);
            if (value > most) most = value, best = tried;
        }
    }
    return best;
}

int main() {
    int turns, m, used = 0;
    Site site;
    cin >> turns >> m;
    for (auto& row : site) {
        for (int& piece : row) cin >> piece;
    }
    vector<int> wall(m);
    for (int& piece : wall) cin >> piece;
    for (int turn = 0; turn < turns; turn++) {
        site = bestTurn(site);
        int total = 0;
        while (int value = takeRelics(site)) {
            total += value;
            for (int c = 0; c < 5; c++) {
                for (int r = 4; r >= 0; r--) {
                    if (site[r][c] == 0) site[r][c] = wall[used++];
                }
            }
        }
        if (total == 0) break;
        cout << (turn > 0 ? " " : "") << total;
    }
    cout << '\n';
}
