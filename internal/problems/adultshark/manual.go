package adultshark

import (
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

var manual = problem.Manual{
	Rules: text.Entry{
		EN: `M numbered sharks swim on an N×N board. At second 0 each marks its cell with its own scent, of strength k. Then, every second:
1. All sharks choose at once, from the same picture. A shark goes through its order for the way it now faces, and takes the first neighbour without scent. If there is none, it takes the first that holds its own scent. It then faces the way it moved.
2. Where several sharks arrive, the lowest number stays and the rest leave for good. The scent that they laid earlier remains.
3. All scent weakens by 1 and is gone at 0. Each remaining shark marks its cell at strength k.
So scent laid at second t blocks the choices of seconds t+1 to t+k.`,
		KO: `N×N 격자에 번호가 붙은 상어 M마리가 있습니다. 0초에 각자 자기 칸에 k초짜리 냄새를 뿌리고, 그 뒤로 1초마다 다음을 되풀이합니다.
1. 모든 상어가 같은 판을 보고 한꺼번에 갈 곳을 고릅니다. 지금 보는 방향의 우선순위대로 살펴서 냄새 없는 첫 칸으로 가고, 그런 칸이 없으면 같은 순서로 자기 냄새가 있는 첫 칸으로 갑니다. 움직인 방향이 새 방향이 됩니다.
2. 여러 마리가 도착한 칸에는 번호가 가장 작은 상어만 남습니다. 쫓겨난 상어가 전에 뿌린 냄새는 그대로 있습니다.
3. 모든 냄새의 남은 시간이 1 줄고, 0이 되면 없어집니다. 그다음 남은 상어가 자기 칸에 k초짜리 냄새를 뿌립니다.
즉 t초에 뿌린 냄새는 t+1초부터 t+k초까지의 선택을 막습니다.`,
	},
	Input: text.Entry{
		EN: `- N M k
- N rows of N numbers: 0 is empty, x is shark x
- the M facings: 1 up, 2 down, 3 left, 4 right
- four lines for each shark: its order when facing up, down, left and right`,
		KO: `- N M k
- N개씩 N줄의 격자: 0은 빈칸, x는 x번 상어
- 처음 방향 M개: 1 위, 2 아래, 3 왼쪽, 4 오른쪽
- 상어마다 네 줄: 위, 아래, 왼쪽, 오른쪽을 볼 때의 우선순위`,
	},
	Output: text.Entry{
		EN: "The second at which only shark 1 remains, or -1 if others remain after second 1000. A finish at exactly 1000 prints 1000.",
		KO: "1번 상어 혼자 남는 시각. 1000초를 마치고도 다른 상어가 있으면 -1. 딱 1000초에 끝나면 답은 1000입니다.",
	},
	Valid: text.Entry{
		EN: `- each of 1 to M appears once, so M ≤ N²
- each order holds 1, 2, 3 and 4 once
- each shark starts beside an empty cell`,
		KO: `- 1부터 M까지가 한 번씩 나옵니다 (따라서 M ≤ N²)
- 우선순위마다 1, 2, 3, 4가 한 번씩 나옵니다
- 어느 상어든 시작할 때 이웃에 빈칸이 있습니다`,
	},
	Example: text.Entry{
		EN: "Cells count from 1. In second 2, sharks 2 and 4 meet at (2,4), and 4 leaves. In second 4, shark 2 has no free neighbour and returns to its own scent at (2,4): the scent of second 0 still blocks that choice, and goes at the end of that second. Shark 1 is alone at second 14.",
		KO: "칸은 1부터 셉니다. 2초에 2번과 4번 상어가 (2,4)에서 만나 4번이 쫓겨납니다. 4초에 2번 상어는 냄새 없는 이웃 칸이 없어 자기 냄새가 있는 (2,4)로 돌아갑니다. 0초에 뿌린 냄새가 이때까지 길을 막고, 4초가 끝날 때 없어지기 때문입니다. 14초에 1번 상어만 남습니다.",
	},
	Approach: text.Entry{
		EN: `Simulate second by second; there is nothing to search. The work is in keeping "all at once" true. Split each second in two. First let every shark choose while nothing is written. Then put the sharks on a fresh board in order of number: one that finds its cell taken has met a lower number, and is out. Lay the new scent only after that.
Do not count scent down. Store the last second that it blocks, t+k, and a cell is free whenever that is less than the present second. That removes the question of whether to weaken before or after marking.`,
		KO: `탐색할 것은 없고 1초씩 그대로 따라 하면 됩니다. 어려운 부분은 "동시에"를 지키는 것입니다. 1초를 두 단계로 나눕니다. 먼저 아무것도 고치지 않은 채 모든 상어의 다음 칸을 정합니다. 그다음 번호 순서대로 새 판에 놓습니다. 칸이 이미 차 있으면 더 작은 번호를 만난 것이므로 그 상어는 빠집니다. 냄새는 그 뒤에 뿌립니다.
냄새는 1씩 줄이지 말고 만료 시각 t+k를 적어 둡니다. 만료 시각이 현재 시각보다 작으면 빈칸입니다. 이렇게 하면 줄이기와 뿌리기 중 무엇이 먼저인지 고민할 일이 없습니다.`,
	},
	Data: text.Entry{
		EN: `- for each cell: the scent's owner and its expiry time
- for each shark: row, column, facing, and whether it remains
- the orders, indexed by shark, facing and rank
- a fresh board each second, to find sharks that meet`,
		KO: `- 칸마다: 냄새 주인과 만료 시각
- 상어마다: 행, 열, 방향, 남아 있는지 여부
- 상어, 방향, 순위로 찾는 우선순위 표
- 만난 상어를 가려낼 새 판 (매초 새로 만듭니다)`,
	},
	Cost: text.Entry{
		EN: "At most 1000 seconds, each with up to 8 looks for each shark and one fresh board: O(1000 × (M + N²)), a few million steps.",
		KO: "최대 1000초 동안 매초 상어마다 많아야 8칸을 보고 판을 하나 만듭니다. O(1000 × (M + N²)), 많아야 수백만 번입니다.",
	},
}

var slowCause = text.Entry{
	EN: "Slow programs usually search the whole board for each shark, keep every scent ever laid in a list, or copy the board for each move.",
	KO: "상어마다 격자 전체를 뒤지거나, 지금까지 뿌린 냄새를 모두 리스트에 쌓아 두거나, 이동할 때마다 판을 복사하면 흔히 느려집니다.",
}
