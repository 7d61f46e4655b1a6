package swimfinal

import (
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

const (
	whirlpoolIsWall          = "whirlpool-is-wall"
	whirlpoolIgnored         = "whirlpool-ignored"
	whirlpoolTestedOnArrival = "whirlpool-tested-on-arrival"
	whirlpoolChainFree       = "whirlpool-chain-free"
	noWaitOnWhirlpool        = "no-wait-on-whirlpool"
	noWaiting                = "no-waiting"
	firstFoundWins           = "first-found-wins"
	rowsColumnsSwapped       = "rows-columns-swapped"
	unreachableNotMinusOne   = "unreachable-not-minus-one"
	startIsGoal              = "start-is-goal"
	stateLeaks               = "state-leaks-between-cases"
)

var (
	entryRule = text.Entry{
		EN: "A move into a whirlpool must leave at second 2, 5, 8, …, and so arrives at 3, 6, 9, ….",
		KO: "소용돌이로 들어가려면 2, 5, 8, …초에 떠나야 하고, 3, 6, 9, …초에 도착합니다.",
	}
	waitRule = text.Entry{
		EN: "The swimmer may wait on any cell, whirlpools included, for any time.",
		KO: "소용돌이 위를 포함해 어느 칸에서든 얼마든지 기다릴 수 있습니다.",
	}
)

var misreadings = []problem.Misreading{
	{
		ID:    whirlpoolIsWall,
		Seems: text.Entry{EN: "Whirlpools are never entered, as if they were islands.", KO: "소용돌이를 섬처럼 여겨 한 번도 들어가지 않습니다."},
		Rule:  entryRule,
		Where: text.Entry{
			EN: "The wall test is != 0 where it should be == 1, or the test of the second can never pass.",
			KO: "벽 검사가 == 1이 아니라 != 0이거나, 시각 조건이 참이 될 수 없는 식인지 보세요.",
		},
	},
	{
		ID:    whirlpoolIgnored,
		Seems: text.Entry{EN: "Whirlpools are entered at any second, as if they were water.", KO: "소용돌이에 아무 때나 들어갑니다."},
		Rule:  entryRule,
		Where: text.Entry{
			EN: "The branch for cell value 2 is missing, or tests the wrong cell.",
			KO: "값이 2인 칸의 분기가 빠졌거나 엉뚱한 칸을 검사하는지 보세요.",
		},
	},
	{
		ID:    whirlpoolTestedOnArrival,
		Seems: text.Entry{EN: "A whirlpool is entered so as to arrive at second 2, 5, 8, ….", KO: "소용돌이에 2, 5, 8, …초에 도착하도록 들어갑니다."},
		Rule:  entryRule,
		Where: text.Entry{
			EN: "The test is (t + 1) % 3 == 2 where it should be t % 3 == 2, or the clock starts at 1.",
			KO: "조건이 t % 3 == 2가 아니라 (t + 1) % 3 == 2이거나, 시각을 1부터 세는지 보세요.",
		},
	},
	{
		ID:    whirlpoolChainFree,
		Seems: text.Entry{EN: "A move from one whirlpool to the next needs no wait.", KO: "소용돌이에서 소용돌이로 갈 때는 기다리지 않습니다."},
		Rule: text.Entry{
			EN: "Every move into a whirlpool must leave at second 2, 5, 8, …, also from another whirlpool.",
			KO: "다른 소용돌이에서 출발하더라도, 소용돌이로 들어가려면 2, 5, 8, …초에 떠나야 합니다.",
		},
		Where: text.Entry{
			EN: "The test of the second is skipped when the present cell is a whirlpool.",
			KO: "현재 칸이 소용돌이이면 시각 검사를 건너뛰는지 보세요.",
		},
	},
	{
		ID:    noWaitOnWhirlpool,
		Seems: text.Entry{EN: "The swimmer waits on water only, never on a whirlpool.", KO: "바다 칸에서만 기다리고 소용돌이 위에서는 기다리지 않습니다."},
		Rule:  waitRule,
		Where: text.Entry{
			EN: "Staying is a fifth direction, and goes through the test for entering a whirlpool.",
			KO: "제자리를 다섯째 방향으로 두어서 소용돌이 진입 검사에 함께 걸리는지 보세요.",
		},
	},
	{
		ID: noWaiting, Neighbours: 1,
		Seems: text.Entry{EN: "The swimmer moves every second and never waits.", KO: "매초 움직이기만 하고 기다리지 않습니다."},
		Rule:  waitRule,
		Where: text.Entry{
			EN: "Nothing puts the same cell back in the queue at t + 1, or visited throws it out.",
			KO: "같은 칸을 t + 1로 큐에 다시 넣는지, 넣어도 visited에 걸러지지 않는지 보세요.",
		},
	},
	{
		ID: firstFoundWins, Neighbours: neighbourOrders - 1,
		Seems: text.Entry{
			EN: "A wait is added in one jump inside a plain queue, so a slower route claims a cell first.",
			KO: "일반 큐에서 기다린 시간을 한 번에 더해서, 더 느린 경로가 칸을 먼저 차지합니다.",
		},
		Rule: text.Entry{
			EN: "The answer is the earliest arrival. Breadth-first search finds it only if every move costs one second.",
			KO: "답은 가장 이른 도착 시각입니다. BFS는 모든 간선이 1초일 때만 최단 시간을 보장합니다.",
		},
		Where: text.Entry{
			EN: "A whirlpool is queued with t + 2 or t + 3 and marked visited. Wait a second at a time, or use a priority queue.",
			KO: "소용돌이 칸을 t + 2나 t + 3으로 큐에 넣고 방문 처리하는지 보세요. 1초씩 기다리거나 우선순위 큐를 써야 합니다.",
		},
	},
	{
		ID:    rowsColumnsSwapped,
		Seems: text.Entry{EN: "The start and the goal are read as column, row.", KO: "출발점과 도착점을 열, 행 순서로 읽습니다."},
		Rule:  text.Entry{EN: "Both are row, then column, counted from 0.", KO: "둘 다 행, 열 순서이고 0부터 셉니다."},
		Where: text.Entry{EN: "They are read as x y and used as board[y][x].", KO: "x y로 읽어 놓고 board[y][x]로 쓰는지 보세요."},
	},
	{
		ID: unreachableNotMinusOne, Kind: problem.OfOutput,
		Seems: text.Entry{EN: "With no route, something other than -1 is printed.", KO: "도착할 수 없을 때 -1이 아닌 것을 출력합니다."},
		Rule:  text.Entry{EN: "Where the goal cannot be reached, the answer is -1.", KO: "도착할 수 없으면 답은 -1입니다."},
		Where: text.Entry{
			EN: "When the queue runs empty, the answer's first value (0, or infinity) is printed.",
			KO: "큐가 비었을 때 답의 초깃값(0이나 INF)을 그대로 출력하는지 보세요.",
		},
	},
	{
		ID: startIsGoal, Kind: problem.OfOutput,
		Seems: text.Entry{EN: "When the start is the goal, something other than 0 is printed.", KO: "출발점과 도착점이 같을 때 0이 아닌 것을 출력합니다."},
		Rule:  text.Entry{EN: "A swimmer who starts on the goal arrives at second 0.", KO: "도착점에서 출발하면 답은 0입니다."},
		Where: text.Entry{
			EN: "The goal is tested only on neighbours, never on the cell taken from the queue.",
			KO: "도착 검사를 큐에서 꺼낸 칸이 아니라 다음 칸에만 하는지 보세요.",
		},
	},
	{
		ID: stateLeaks, Kind: problem.OfState,
		Seems: text.Entry{EN: "Each case is right alone, and wrong after another.", KO: "케이스를 따로 넣으면 맞고, 이어서 넣으면 틀립니다."},
		Rule:  text.Entry{EN: "The cases are independent of each other.", KO: "테스트 케이스는 서로 독립입니다."},
		Where: text.Entry{
			EN: "A global visited array, queue or best answer is not reset. An early return leaves the queue full.",
			KO: "전역 visited, 큐, 최솟값을 케이스마다 초기화하는지 보세요. 중간에 return하면 큐에 값이 남습니다.",
		},
	},
}
