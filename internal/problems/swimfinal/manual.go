package swimfinal

import (
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

var manual = problem.Manual{
	Rules: text.Entry{
		EN: `A swimmer crosses an N×N pool. The clock starts at 0.
- Each second the swimmer moves one cell up, down, left or right, or waits.
- Islands and the outside are closed.
- Whirlpools spin at seconds 0, 1, 3, 4, … and rest at 2, 5, 8, …. A move into one must leave at a second t with t mod 3 = 2, also from another whirlpool.
- Once on a whirlpool the swimmer may stay, and may leave for water at any second.`,
		KO: `N×N 바다를 헤엄쳐 건넙니다. 시각은 0부터 셉니다.
- 1초마다 상하좌우로 한 칸 가거나 제자리에서 기다립니다.
- 섬과 격자 밖으로는 갈 수 없습니다.
- 소용돌이는 0, 1, 3, 4, …초에 돌고 2, 5, 8, …초에 잠잠합니다. 소용돌이로 들어가려면 t mod 3 = 2인 t초에 떠나야 합니다. 다른 소용돌이에서 출발해도 마찬가지입니다.
- 일단 소용돌이에 올라서면 계속 머물러도 되고, 바다 칸으로는 언제든 나갈 수 있습니다.`,
	},
	Input: text.Entry{
		EN: `- T, and then for each case:
- N
- N rows of N cells: 0 water, 1 island, 2 whirlpool
- the start's row and column, counted from 0
- the goal's row and column`,
		KO: `- T, 그리고 케이스마다:
- N
- N개씩 N줄의 격자: 0 바다, 1 섬, 2 소용돌이
- 출발점의 행과 열 (0부터)
- 도착점의 행과 열`,
	},
	Output: text.Entry{
		EN: `For each case, counted from 1, "#case seconds" with the earliest arrival, or "#case -1" if there is none. A start on the goal gives 0.`,
		KO: `케이스마다 "#번호 시간"으로 가장 이른 도착 시각을 출력합니다. 번호는 1부터입니다. 도착할 수 없으면 -1, 출발점이 도착점이면 0입니다.`,
	},
	Valid: text.Entry{
		EN: `- the bound on T is ours; the statement gives none
- the start and the goal are on water. The statement rules out only whirlpools there, but programs disagree about islands, so those never count against yours
- the start may be the goal, though the judge may not test that`,
		KO: `- T의 상한은 문제에 없어서 임의로 정한 값입니다
- 출발점과 도착점은 바다 칸입니다. 문제는 소용돌이만 배제하지만, 섬인 경우는 풀이마다 해석이 달라 채점에 쓰지 않습니다
- 출발점과 도착점이 같아도 되지만 실제 채점 데이터에는 없을 수 있습니다`,
	},
	Example: text.Entry{
		EN: "From (4,0), wait through seconds 0 and 1, leave at 2, be on the whirlpool (3,0) at 3, and reach (2,0) at 4.",
		KO: "(4,0)에서 0초와 1초를 기다리고 2초에 떠나면 3초에 소용돌이 (3,0)에 올라서고, 4초에 (2,0)에 도착합니다.",
	},
	Approach: text.Entry{
		EN: `This is a shortest path, but whether a move is open depends on the second. The whirlpools repeat every three seconds, so a state is a cell and the second mod 3. Make waiting a move like any other: it leads to the same cell, one second later. Now every move costs one second, and breadth-first search is right.
Mark a state as visited when it enters the queue, not when it leaves. Otherwise each state is queued once for every route to it, and the queue explodes on open water. The search ends by itself after 3N² states, which gives -1.`,
		KO: `최단 경로 문제인데, 갈 수 있는지가 시각에 따라 달라집니다. 소용돌이의 주기가 3초이므로 상태를 (칸, 시각 mod 3)으로 잡습니다. 기다리기도 "1초 뒤의 같은 칸"으로 가는 이동으로 봅니다. 그러면 모든 이동이 1초여서 BFS가 그대로 맞습니다.
방문 표시는 큐에서 꺼낼 때가 아니라 넣을 때 합니다. 꺼낼 때 하면 같은 상태가 경로 수만큼 큐에 들어가서, 탁 트인 바다에서 큐가 폭발합니다. 상태는 3N²개뿐이라 탐색은 저절로 끝나고, 그때까지 못 가면 -1입니다.`,
	},
	Data: text.Entry{
		EN: `- the grid
- visited[row][column][second mod 3], fresh for each case
- a queue of row, column and second, fresh for each case`,
		KO: `- 격자
- visited[행][열][시각 mod 3] (케이스마다 새로)
- (행, 열, 시각)을 담는 큐 (케이스마다 새로)`,
	},
	Cost: text.Entry{
		EN: "3N² states with five moves each: under 3,400 steps for a case. An answer can reach 376, so N² is too small for infinity.",
		KO: "상태 3N²개에 이동이 다섯 가지씩이라 케이스당 3,400번이 안 됩니다. 답이 376까지도 나오므로 N²을 INF로 쓰면 안 됩니다.",
	},
}

var slowCause = text.Entry{
	EN: "Slow programs usually mark a cell as visited when it leaves the queue, not when it enters, or wait without bound.",
	KO: "방문 표시를 큐에 넣을 때가 아니라 꺼낼 때 하거나, 끝없이 기다리면 흔히 느려집니다.",
}
