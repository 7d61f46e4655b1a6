// en: Baekjoon 16236, Baby Shark. One breadth-first search finds each meal.
// ko: 백준 16236번 아기 상어. 먹이 하나마다 BFS를 한 번 돌립니다.
#include <algorithm>
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

const int SHARK = 9;
const int STEPS[][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// en: Distance, row and column: the least of these is the next meal.
// ko: 거리, 행, 열입니다. 이 순서로 가장 작은 것이 다음 먹이입니다.
using Place = tuple<int, int, int>;

int n;
vector<vector<int>> board;
int sharkRow, sharkCol;
int sharkSize = 2;

vector<Place> findFood() {
    vector<vector<bool>> seen(n, vector<bool>(n));
    queue<Place> waiting;
    vector<Place> food;
    waiting.push({0, sharkRow, sharkCol});
    seen[sharkRow][sharkCol] = true;
    while (!waiting.empty()) {
        auto [walk, row, col] = waiting.front();
        waiting.pop();
        if (board[row][col] > 0 && board[row][col] < sharkSize) food.push_back({walk, row, col});
        for (auto& step : STEPS) {
            int r = row + step[0], c = col + step[1];
            if (r < 0 || r >= n || c < 0 || c >= n) continue;
            // en: A fish of the shark's size is no food, but can be crossed.
            // ko: 크기가 같은 물고기는 먹지 못하지만 지나갈 수는 있습니다.
            if (seen[r][c] || board[r][c] > sharkSize) continue;
            seen[r][c] = true;
            waiting.push({walk + 1, r, c});
        }
    }
    return food;
}

int main() {
    cin >> n;
    board.assign(n, vector<int>(n));
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) {
            cin >> board[row][col];
            // en: The 9 only marks the start: that cell is empty.
            // ko: 9는 출발 위치 표시일 뿐이므로 빈칸으로 바꿉니다.
            if (board[row][col] == SHARK) {
                sharkRow = row;
                sharkCol = col;
                board[row][col] = 0;
            }
        }
    }

    int meals = 0, seconds = 0;
    while (true) {
        vector<Place> food = findFood();
        if (food.empty()) break;
        auto [walk, row, col] = *min_element(food.begin(), food.end());
        sharkRow = row;
        sharkCol = col;
        seconds += walk;
        meals++;
        board[row][col] = 0;
        if (meals == sharkSize) {
            sharkSize++;
            meals = 0;
        }
    }
    cout << seconds << '\n';
}
