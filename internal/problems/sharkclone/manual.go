package sharkclone

import (
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

var manual = problem.Manual{
	Rules: text.Entry{
		EN: `M fish and one shark share a 4×4 board. Each of the S rounds has five phases:
1. The fish are copied, with place and direction. The copies wait until phase 5.
2. Each fish moves one cell. The outside, the shark's cell and cells with scent are closed: the fish turns 45° anticlockwise until it can move, and keeps the new direction. With all eight ways closed it stays as it is.
3. The shark takes exactly three steps up, left, down or right, by the route that eats the most fish; among equals, the first in dictionary order with up < left < down < right. It may enter a cell twice, and those fish count once. It eats in its starting cell only by coming back, and it moves even when there is nothing to eat. Cells where it ate get scent.
4. Scent laid two rounds ago goes. So scent from round r blocks fish in rounds r+1 and r+2, and eating there again renews it.
5. The copies appear, also on scent and on the shark's cell.`,
		KO: `4×4 격자에 물고기 M마리와 상어 한 마리가 있습니다. 다음 다섯 단계로 된 연습을 S번 합니다.
1. 물고기를 위치와 방향 그대로 복제해 둡니다. 복제본은 5단계까지 기다립니다.
2. 물고기가 한 칸씩 움직입니다. 격자 밖, 상어가 있는 칸, 냄새가 있는 칸은 막힌 칸입니다. 막히면 갈 수 있을 때까지 반시계로 45도씩 돌고, 돌아간 방향을 유지합니다. 여덟 방향이 다 막히면 그대로 있습니다.
3. 상어가 상하좌우로 꼭 세 칸 움직입니다. 가장 많이 먹는 경로를 고르고, 동점이면 상 < 좌 < 하 < 우 사전 순입니다. 같은 칸에 두 번 들어가도 되지만 물고기는 한 번만 셉니다. 출발 칸에서는 되돌아왔을 때만 먹고, 먹을 것이 없어도 움직입니다. 물고기를 먹은 칸에 냄새가 남습니다.
4. 두 연습 전에 생긴 냄새가 없어집니다. 즉 r번째 연습의 냄새는 r+1번째와 r+2번째에 물고기를 막고, 그 칸에서 또 먹으면 새로 시작합니다.
5. 복제본이 나타납니다. 냄새가 있는 칸과 상어가 있는 칸에도 나타납니다.`,
	},
	Input: text.Entry{
		EN: `- M S
- M lines of row, column and direction. Rows and columns count from 1, and directions 1 to 8 are ← ↖ ↑ ↗ → ↘ ↓ ↙
- the shark's row and column`,
		KO: `- M S
- 물고기마다 행, 열, 방향. 행과 열은 1부터 세고, 방향 1~8은 ← ↖ ↑ ↗ → ↘ ↓ ↙
- 상어의 행과 열`,
	},
	Output: text.Entry{EN: "The number of fish after round S.", KO: "연습 S번이 끝난 뒤의 물고기 수."},
	Valid: text.Entry{
		EN: `- fish may share a cell with each other and with the shark
- the board never holds more than 1,000,000 fish`,
		KO: `- 물고기끼리, 또 물고기와 상어가 같은 칸에 있어도 됩니다
- 물고기는 어느 순간에도 1,000,000마리를 넘지 않습니다`,
	},
	Example: text.Entry{
		EN: "Round 1: the fish at (1,1) turns from ↑ to ↓ and moves to (2,1); the one at (2,4) faces the shark, turns to ↙ and moves to (3,3). No route eats more than one, and the first that eats one is up, down, down. With the copies there are 3 fish. Round 2: they move to (3,1), (2,1) and (2,3), and the shark eats two by up, left, left. With the copies the answer is 4.",
		KO: "첫 연습에서 (1,1)의 물고기는 ↑에서 ↓까지 돌아 (2,1)로 가고, (2,4)의 물고기는 상어에 막혀 ↙로 돌아 (3,3)으로 갑니다. 두 마리를 먹는 경로는 없고, 한 마리를 먹는 첫 경로는 상, 하, 하입니다. 복제본을 더하면 3마리입니다. 둘째 연습에서 이들이 (3,1), (2,1), (2,3)으로 가고, 상어가 상, 좌, 좌로 두 마리를 먹습니다. 복제본을 더해 답은 4입니다.",
	},
	Approach: text.Entry{
		EN: `Fish in one cell that face one way always do the same thing, so do not keep fish: keep a count for each cell and direction. A million fish are then 128 numbers. Move them into a fresh table, and the old table is the copy, for free.
For the shark, try all 64 routes with three nested loops over up, left, down, right. That is dictionary order already, so replace the best only on a strictly higher score, starting from -1. Do not mark cells as visited: only the third cell can repeat the first, and then it adds 0.
Store scent as the last round that it blocks, r+2. Then phase 4 needs no code.`,
		KO: `같은 칸에서 같은 방향을 보는 물고기는 언제나 똑같이 움직입니다. 그러니 물고기를 하나하나 들고 있지 말고 칸과 방향마다 마릿수만 셉니다. 백만 마리도 숫자 128개가 됩니다. 새 배열로 옮기고 나면 옛 배열이 그대로 복제본입니다.
상어는 상, 좌, 하, 우 순서의 3중 반복문으로 경로 64개를 모두 봅니다. 이 순서가 곧 사전 순이므로, 최댓값을 -1에서 시작해 더 클 때만 갱신하면 됩니다. visited는 쓰지 않습니다. 겹칠 수 있는 것은 첫째 칸과 셋째 칸뿐이고, 그때는 0을 더합니다.
냄새는 마지막으로 막는 연습 번호 r+2로 적어 둡니다. 그러면 4단계에는 할 일이 없습니다.`,
	},
	Data: text.Entry{
		EN: `- count[row][column][direction], and a fresh one each round
- for each cell: the last round that its scent blocks
- the shark's cell
- two direction tables: eight ways for fish, four for the shark`,
		KO: `- count[행][열][방향], 그리고 연습마다 새로 만드는 같은 모양의 배열
- 칸마다: 냄새가 마지막으로 막는 연습 번호
- 상어의 위치
- 방향 배열 두 개: 물고기용 8방향, 상어용 4방향`,
	},
	Cost: text.Entry{
		EN: "A round moves 128 counts with up to 8 turns each and scores 64 routes: about a thousand steps, however many fish there are.",
		KO: "연습 한 번에 숫자 128개를 많아야 8번씩 돌려 보고 경로 64개를 봅니다. 물고기 수와 상관없이 천 번 남짓입니다.",
	},
}

var slowCause = text.Entry{
	EN: "Slow programs usually keep one object for each fish, or copy the board in the route search. Keep a count for each cell and direction.",
	KO: "물고기마다 객체를 하나씩 두거나 경로 탐색 중에 판을 복사하면 흔히 느려집니다. 칸과 방향마다 마릿수만 세어 보세요.",
}
