// Dijkstra's algorithm.
#include <iostream>
#include <queue>
#include <vector>

using namespace std;

const int dr[] = {0, 1, 0, -1};
const int dc[] = {1, 0, -1, 0};

int Solve()
{
	int n;
	cin >> n;
	vector<int> pool(n * n);
	for (int& v : pool) cin >> v;
	int a, b, c, d;
	cin >> a >> b >> c >> d;
	int from = a * n + b, to = c * n + d;

	const int INF = 987654321;
	vector<int> dist(n * n, INF);
	priority_queue<pair<int, int>> pq;  // -시간, 칸
	dist[from] = 0;
	pq.push(make_pair(0, from));
	while (!pq.empty())
	{
		int now = -pq.top().first;
		int here = pq.top().second;
		pq.pop();
		if (now > dist[here]) continue;
		for (int i = 0; i < 4; i++)
		{
			int nr = here / n + dr[i];
			int nc = here % n + dc[i];
			if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
			int there = nr * n + nc;
			if (pool[there] == 1) continue;
			int cost = 1;
			if (pool[there] == 2) cost = 3 - now % 3;
			if (now + cost < dist[there])
			{
				dist[there] = now + cost;
				pq.push(make_pair(-dist[there], there));
			}
		}
	}
	return dist[to] == INF ? -1 : dist[to];
}

int main()
{
	int T;
	cin >> T;
	for (int test_case = 1; test_case <= T; ++test_case)
	{
		int answer = Solve();
		cout << '#' << test_case << ' ' << answer << endl;
	}
	return 0;
}
