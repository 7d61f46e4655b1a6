// en: Codetree, Battleground. A gun of power 0 stands for none.
// ko: 코드트리 싸움땅. 총이 없는 것은 공격력 0인 총으로 나타냅니다.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

struct Player {
    int r, c, way, skill, gun, points;
};

int n;
priority_queue<int> guns[20][20];
vector<Player> players;

bool inside(int r, int c) { return 0 <= r && r < n && 0 <= c && c < n; }

Player* playerAt(int r, int c) {
    for (Player& p : players) {
        if (p.r == r && p.c == c) return &p;
    }
    return nullptr;
}

void arm(Player& p) {
    guns[p.r][p.c].push(p.gun);
    p.gun = guns[p.r][p.c].top();
    guns[p.r][p.c].pop();
}

void retreat(Player& p) {
    guns[p.r][p.c].push(p.gun);
    p.gun = 0;
    for (int turns = 0; turns < 4; turns++) {
        int way = (p.way + turns) % 4;
        int r = p.r + DR[way], c = p.c + DC[way];
        if (!inside(r, c) || playerAt(r, c)) continue;
        p.r = r, p.c = c, p.way = way;
        arm(p);
        return;
    }
}

void act(Player& p) {
    if (!inside(p.r + DR[p.way], p.c + DC[p.way])) p.way = (p.way + 2) % 4;
    Player* loser = playerAt(p.r + DR[p.way], p.c + DC[p.way]);
    Player* winner = &p;
    p.r += DR[p.way], p.c += DC[p.way];
    if (loser) {
        int lead = (p.skill + p.gun) - (loser->skill + loser->gun);
        if (lead < 0 || (lead == 0 && p.skill < loser->skill)) swap(winner, loser);
        winner->points += max(lead, -lead);
        retreat(*loser);
    }
    arm(*winner);
}

int main() {
    int m, rounds;
    cin >> n >> m >> rounds;
    for (int cell = 0, gun; cell < n * n; cell++) {
        cin >> gun;
        guns[cell / n][cell % n].push(gun);
    }
    for (int i = 0, r, c, way, skill; i < m; i++) {
        cin >> r >> c >> way >> skill;
        players.push_back({r - 1, c - 1, way, skill, 0, 0});
    }
    for (int round = 0; round < rounds; round++) {
        for (Player& p : players) act(p);
    }
    for (int i = 0; i < m; i++) cout << players[i].points << (i + 1 < m ? ' ' : '\n');
}
