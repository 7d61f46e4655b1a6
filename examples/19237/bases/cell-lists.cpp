// Each cell holds a list of sharks.
#include <algorithm>
#include <iostream>
#include <vector>

using namespace std;

int n, m, k, remain;
vector<int> sea[22][22];
pair<int, int> smell[22][22];  // 상어 번호, 남은 시간
int dir[404];
int order[404][4][4];
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

int Find(int r, int c, int num, int target)
{
	for (int i = 0; i < 4; i++)
	{
		int d = order[num][dir[num]][i];
		int nr = r + dr[d];
		int nc = c + dc[d];
		if (nr < 0 || nc < 0 || nr >= n || nc >= n) continue;
		if (smell[nr][nc].first == target) return d;
	}
	return -1;
}

void Move()
{
	vector<int> next[22][22];
	for (int r = 0; r < n; r++)
		for (int c = 0; c < n; c++)
			for (int num : sea[r][c])
			{
				int d = Find(r, c, num, 0);
				if (d == -1) d = Find(r, c, num, num);
				if (d == -1)
				{
					next[r][c].push_back(num);
					continue;
				}
				dir[num] = d;
				next[r + dr[d]][c + dc[d]].push_back(num);
			}
	swap(sea, next);
}

void Update()
{
	for (int r = 0; r < n; r++)
		for (int c = 0; c < n; c++)
		{
			if (smell[r][c].second > 0 && --smell[r][c].second == 0) smell[r][c].first = 0;
			if (sea[r][c].empty()) continue;
			sort(sea[r][c].begin(), sea[r][c].end());
			remain -= sea[r][c].size() - 1;
			sea[r][c].resize(1);
			smell[r][c] = make_pair(sea[r][c][0], k);
		}
}

int main()
{
	cin >> n >> m >> k;
	for (int r = 0; r < n; r++)
		for (int c = 0; c < n; c++)
		{
			int num;
			cin >> num;
			if (num > 0) sea[r][c].push_back(num);
		}
	for (int i = 1; i <= m; i++)
	{
		cin >> dir[i];
		dir[i]--;
	}
	for (int i = 1; i <= m; i++)
		for (int j = 0; j < 16; j++)
		{
			int d;
			cin >> d;
			order[i][j / 4][j % 4] = d - 1;
		}

	remain = m;
	Update();
	int sec = 0;
	while (remain > 1 && sec < 1000)
	{
		Move();
		Update();
		sec++;
	}
	cout << (remain == 1 ? sec : -1) << endl;
	return 0;
}
