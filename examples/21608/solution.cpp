// en: Baekjoon 21608, Shark Elementary School. Each pupil looks at every empty seat once.
// ko: 백준 21608번 상어 초등학교. 학생마다 모든 빈자리를 한 번씩 봅니다.
#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

const int EMPTY = 0;
const int STEPS[][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
const int SCORES[] = {0, 1, 10, 100, 1000};

int n;
vector<vector<int>> room;

// en: By the pupil's number, not the line's.
// ko: 줄 번호가 아니라 학생 번호로 저장합니다.
vector<vector<int>> likes;

// en: The friends and the empty seats beside a seat. There are no seats beyond the walls.
// ko: 한 자리의 이웃에 있는 친구 수와 빈자리 수입니다. 벽 너머는 세지 않습니다.
pair<int, int> rate(int row, int col, int pupil) {
    int friends = 0, empty = 0;
    for (auto& step : STEPS) {
        int r = row + step[0], c = col + step[1];
        if (r < 0 || r >= n || c < 0 || c >= n) continue;
        friends += count(likes[pupil].begin(), likes[pupil].end(), room[r][c]);
        if (room[r][c] == EMPTY) empty++;
    }
    return {friends, empty};
}

// en: Only a better seat replaces the best, so the first in reading order wins ties.
// ko: 더 좋은 자리일 때만 갱신하므로 동점이면 행과 열이 작은 자리가 남습니다.
void seat(int pupil) {
    // en: Start below 0: the last seats may have no friend and no empty seat beside them.
    // ko: 이웃에 친구도 빈자리도 없는 자리만 남을 수 있으므로 -1에서 시작합니다.
    pair<int, int> best = {-1, -1};
    int* chosen = nullptr;
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) {
            if (room[row][col] != EMPTY) continue;
            pair<int, int> rating = rate(row, col, pupil);
            if (rating > best) {
                best = rating;
                chosen = &room[row][col];
            }
        }
    }
    *chosen = pupil;
}

int main() {
    cin >> n;
    room.assign(n, vector<int>(n, EMPTY));
    likes.assign(n * n + 1, vector<int>(4));
    for (int turn = 0; turn < n * n; turn++) {
        int pupil;
        cin >> pupil;
        for (int& liked : likes[pupil]) cin >> liked;
        seat(pupil);
    }

    // en: Score only now: friends who sat down later count too.
    // ko: 나중에 앉은 친구도 세야 하므로 만족도는 모두 앉은 뒤에 계산합니다.
    int total = 0;
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) total += SCORES[rate(row, col, room[row][col]).first];
    }
    cout << total << '\n';
}
