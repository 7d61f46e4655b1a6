// en: Baekjoon 23290, Wizard Shark and Cloning.
// ko: 백준 23290번 마법사 상어와 복제.
#include <iostream>
using namespace std;

// en: Turn this on for sangeo diff, and off before you submit.
// ko: sangeo diff를 쓸 때 켜고, 제출하기 전에 끄세요.
const bool DEBUG_PRINT = false;

const int SIDE = 4;

int rounds, sharkRow, sharkCol;

// en: fish[row][col][direction] is a count. All three count from 0: clockwise from left.
// ko: fish[행][열][방향]은 마릿수입니다. 모두 0부터 세고, 방향은 왼쪽부터 시계 방향입니다.
int fish[SIDE][SIDE][8];

// en: For how many more rounds each cell has scent.
// ko: 각 칸의 냄새가 앞으로 몇 번의 연습 동안 남는지입니다.
int scent[SIDE][SIDE];

void debug(int round) {
    if (!DEBUG_PRINT) return;
    cerr << "fish after " << round << '\n';
    for (int row = 0; row < SIDE; row++) {
        for (int col = 0; col < SIDE; col++) {
            for (int way = 0; way < 8; way++) cerr << (way == 0 ? '[' : ',') << fish[row][col][way];
            cerr << "] ";
        }
        cerr << '\n';
    }
    cerr << "shark and scent\n";
    for (int row = 0; row < SIDE; row++) {
        for (int col = 0; col < SIDE; col++) {
            cerr << '(' << (row == sharkRow && col == sharkCol) << ',' << scent[row][col] << ") ";
        }
        cerr << '\n';
    }
}

int solve() {
    debug(0);
    // en: TODO: simulate, and call debug(round) at the end of each round.
    // ko: TODO: 시뮬레이션을 작성하고, 연습이 끝날 때마다 debug(round)를 호출하세요.
    return 0;
}

int main() {
    int m;
    cin >> m >> rounds;
    for (int i = 0; i < m; i++) {
        int row, col, direction;
        cin >> row >> col >> direction;
        fish[row - 1][col - 1][direction - 1]++;
    }
    cin >> sharkRow >> sharkCol;
    sharkRow--;
    sharkCol--;
    cout << solve() << '\n';
}
