// Maps by position and direction.
#include <iostream>
#include <map>
#include <set>
#include <utility>

using namespace std;

using Pos = pair<int, int>;
using Tank = map<pair<Pos, int>, long long>;  // (위치, 방향) -> 마릿수

const Pos FISH_DIR[9] = {{0, 0}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}};
const Pos SHARK_DIR[4] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};

Pos shark;
map<Pos, int> eatenAt;

Pos add(Pos a, Pos b)
{
	return Pos(a.first + b.first, a.second + b.second);
}

bool inside(Pos p)
{
	return p.first >= 1 && p.first <= 4 && p.second >= 1 && p.second <= 4;
}

bool canGo(Pos p, int turn)
{
	if (!inside(p) || p == shark) return false;
	return !eatenAt.count(p) || turn - eatenAt[p] > 2;
}

Tank swimAll(const Tank& tank, int turn)
{
	Tank result;
	for (auto& f : tank)
	{
		Pos p = f.first.first;
		int d = f.first.second;
		int tries = 0;
		while (tries < 8 && !canGo(add(p, FISH_DIR[d]), turn))
		{
			d = d == 1 ? 8 : d - 1;
			tries++;
		}
		if (tries < 8) p = add(p, FISH_DIR[d]);
		result[{p, d}] += f.second;
	}
	return result;
}

set<Pos> hunt(const Tank& tank)
{
	map<Pos, long long> amount;
	for (auto& f : tank) amount[f.first.first] += f.second;

	long long most = -1;
	set<Pos> chosen;
	Pos from = shark;
	for (Pos a : SHARK_DIR)
		for (Pos b : SHARK_DIR)
			for (Pos c : SHARK_DIR)
			{
				Pos p1 = add(from, a), p2 = add(p1, b), p3 = add(p2, c);
				if (!inside(p1) || !inside(p2) || !inside(p3)) continue;
				set<Pos> cells = {p1, p2, p3};
				long long score = 0;
				for (Pos p : cells) score += amount[p];
				if (score > most)
				{
					most = score;
					chosen = cells;
					shark = p3;
				}
			}
	return chosen;
}

int main()
{
	int m, s;
	cin >> m >> s;
	Tank tank;
	for (int i = 0; i < m; i++)
	{
		int r, c, d;
		cin >> r >> c >> d;
		tank[{Pos(r, c), d}]++;
	}
	cin >> shark.first >> shark.second;

	for (int turn = 1; turn <= s; turn++)
	{
		Tank moved = swimAll(tank, turn);
		set<Pos> cells = hunt(moved);
		for (auto& f : moved)
		{
			if (cells.count(f.first.first)) eatenAt[f.first.first] = turn;
			else tank[f.first] += f.second;
		}
	}

	long long answer = 0;
	for (auto& f : tank) answer += f.second;
	cout << answer << endl;
	return 0;
}
