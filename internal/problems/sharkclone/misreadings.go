package sharkclone

import (
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

const (
	scentOnEmptyCells     = "scent-on-empty-cells"
	noRevisit             = "no-revisit"
	revisitCountsTwice    = "revisit-counts-twice"
	staysWhenNothingToEat = "stays-when-nothing-to-eat"
	eatsStartCell         = "eats-start-cell"
	routeOrder            = "route-order"
	lastTieWins           = "last-tie-wins"
	fishTurnClockwise     = "fish-turn-clockwise"
	fishKeepsDirection    = "fish-keeps-direction"
	blockedFishVanishes   = "blocked-fish-vanishes"
	scentOneRound         = "scent-one-round"
	scentThreeRounds      = "scent-three-rounds"
	copyAfterMove         = "copy-after-move"
	copyLostOnShark       = "copy-lost-on-shark"
)

var (
	revisitRule = text.Entry{
		EN: "The shark may enter a cell twice, as in up, down, up. Those fish count once.",
		KO: "상, 하, 상처럼 같은 칸에 두 번 들어가도 됩니다. 그 칸의 물고기는 한 번만 셉니다.",
	}
	tieRule = text.Entry{
		EN: "Among equal routes the first in dictionary order wins, with up < left < down < right.",
		KO: "먹는 수가 같으면 상 < 좌 < 하 < 우 사전 순으로 가장 앞선 경로를 고릅니다.",
	}
	scentRule = text.Entry{
		EN: "Scent laid in round r blocks fish in rounds r+1 and r+2.",
		KO: "r번째 연습에서 생긴 냄새는 r+1번째와 r+2번째 연습에서 물고기를 막습니다.",
	}
)

var misreadings = []problem.Misreading{
	{
		ID:    scentOnEmptyCells,
		Seems: text.Entry{EN: "Every cell of the shark's route gets scent, even an empty one.", KO: "상어가 지나간 칸이면 물고기가 없어도 냄새를 남깁니다."},
		Rule:  text.Entry{EN: "Only cells where fish were eaten get scent.", KO: "물고기가 잡아먹힌 칸에만 냄새가 남습니다."},
		Where: text.Entry{
			EN: "The loop along the chosen route sets scent without testing the cell's fish count first.",
			KO: "고른 경로를 따라가며 냄새를 적을 때 그 칸에 물고기가 있었는지 확인하는지 보세요.",
		},
	},
	{
		ID: noRevisit, Neighbours: 1,
		Seems: text.Entry{EN: "The shark's route never enters a cell twice.", KO: "상어가 한 번 지난 칸에 다시 들어가지 않습니다."},
		Rule:  revisitRule,
		Where: text.Entry{
			EN: "The route search skips visited cells. It should step there and add 0.",
			KO: "경로 DFS가 visited인 칸을 건너뛰는지 보세요. 들어가되 0을 더해야 합니다.",
		},
	},
	{
		ID:    revisitCountsTwice,
		Seems: text.Entry{EN: "A cell that the route enters twice scores its fish twice.", KO: "경로가 두 번 들어간 칸의 물고기를 두 번 셉니다."},
		Rule:  revisitRule,
		Where: text.Entry{
			EN: "The score adds up all three cells without checking whether the third is the first again.",
			KO: "세 칸의 물고기를 더할 때 셋째 칸이 첫째 칸과 같은지 확인하는지 보세요.",
		},
	},
	{
		ID:    staysWhenNothingToEat,
		Seems: text.Entry{EN: "The shark does not move when no route eats anything.", KO: "먹을 물고기가 없으면 상어가 움직이지 않습니다."},
		Rule: text.Entry{
			EN: "The shark always takes three steps. With nothing to eat, it takes the first route that stays on the board.",
			KO: "상어는 언제나 세 칸 움직입니다. 먹을 것이 없으면 격자를 벗어나지 않는 사전 순 첫 경로로 갑니다.",
		},
		Where: text.Entry{EN: "The best score starts at 0. Start it at -1.", KO: "최댓값을 0으로 초기화했는지 보세요. -1이어야 합니다."},
	},
	{
		ID: eatsStartCell, Neighbours: 1,
		Seems: text.Entry{EN: "The shark eats the fish in the cell where it starts.", KO: "상어가 출발 칸의 물고기까지 먹습니다."},
		Rule: text.Entry{
			EN: "The shark eats only in the cells that it steps into. Its starting cell counts only if it comes back.",
			KO: "상어는 이동해서 들어간 칸에서만 먹습니다. 출발 칸은 되돌아왔을 때만 해당합니다.",
		},
		Where: text.Entry{EN: "The route's list of cells includes the starting cell.", KO: "경로에 출발 칸까지 넣고 있는지 보세요."},
	},
	{
		ID:    routeOrder,
		Seems: text.Entry{EN: "Ties between routes go up < down < left < right.", KO: "동점인 경로를 상 < 하 < 좌 < 우 순서로 고릅니다."},
		Rule:  tieRule,
		Where: text.Entry{EN: "The shark's direction table is in the habitual order.", KO: "상어의 dx, dy 배열이 습관대로 상하좌우 순서인지 보세요."},
	},
	{
		ID:    lastTieWins,
		Seems: text.Entry{EN: "The last of the best routes is taken.", KO: "동점인 경로 가운데 마지막 것을 고릅니다."},
		Rule:  tieRule,
		Where: text.Entry{EN: "The best route is replaced on >= where it should be >.", KO: "최선의 경로를 > 대신 >= 로 갱신하는지 보세요."},
	},
	{
		ID:    fishTurnClockwise,
		Seems: text.Entry{EN: "A blocked fish turns clockwise.", KO: "막힌 물고기가 시계 방향으로 돕니다."},
		Rule: text.Entry{
			EN: "A blocked fish turns anticlockwise. Directions 1 to 8 run clockwise, so its number goes down.",
			KO: "막힌 물고기는 반시계 방향으로 돕니다. 방향 번호가 시계 방향 순서이므로 번호가 줄어야 합니다.",
		},
		Where: text.Entry{EN: "The turn is (d + 1) % 8 where it should be (d + 7) % 8.", KO: "회전이 (d + 1) % 8인지 보세요. (d + 7) % 8이어야 합니다."},
	},
	{
		ID:    fishKeepsDirection,
		Seems: text.Entry{EN: "A fish that turned in order to move keeps its old direction.", KO: "돌아서 움직인 물고기가 원래 방향을 그대로 갖고 있습니다."},
		Rule:  text.Entry{EN: "A fish faces the way that it moved.", KO: "물고기는 움직인 방향을 새 방향으로 갖습니다."},
		Where: text.Entry{EN: "The moved fish is stored under d, not under the turned direction.", KO: "옮긴 물고기를 nd가 아니라 d로 저장하는지 보세요."},
	},
	{
		ID:    blockedFishVanishes,
		Seems: text.Entry{EN: "A fish with no way out disappears.", KO: "갈 곳이 없는 물고기가 사라집니다."},
		Rule: text.Entry{
			EN: "With all eight ways closed, a fish stays where it is, its direction unchanged.",
			KO: "여덟 방향이 모두 막힌 물고기는 방향도 그대로인 채 제자리에 남습니다.",
		},
		Where: text.Entry{
			EN: "After the loop over eight ways, nothing puts the fish on the new board.",
			KO: "여덟 방향을 다 돌고도 못 움직인 물고기를 새 판에 넣어 주는지 보세요.",
		},
	},
	{
		ID:    scentOneRound,
		Seems: text.Entry{EN: "Scent blocks fish for one round only.", KO: "냄새가 연습 한 번 동안만 물고기를 막습니다."},
		Rule:  scentRule,
		Where: text.Entry{
			EN: "Scent is set to 2 and then counted down in the same round. Set it to 3, or count down first.",
			KO: "냄새를 2로 적고 같은 연습에서 바로 줄이는지 보세요. 3으로 적거나 먼저 줄여야 합니다.",
		},
	},
	{
		ID:    scentThreeRounds,
		Seems: text.Entry{EN: "Scent blocks fish for three rounds.", KO: "냄새가 연습 세 번 동안 물고기를 막습니다."},
		Rule:  scentRule,
		Where: text.Entry{
			EN: "Scent is set to 3 after the countdown, or its age is compared with the wrong bound.",
			KO: "냄새를 줄인 다음에 3으로 적거나, 지난 횟수를 비교하는 부등호가 하나 어긋났는지 보세요.",
		},
	},
	{
		ID:    copyAfterMove,
		Seems: text.Entry{EN: "The copies are taken after the fish have moved.", KO: "물고기가 움직인 뒤의 상태를 복제합니다."},
		Rule: text.Entry{
			EN: "The copies have the places and directions from the start of the round.",
			KO: "복제되는 것은 연습을 시작할 때의 위치와 방향입니다.",
		},
		Where: text.Entry{
			EN: "The copy comes after the move, or is shallow and moves with the originals.",
			KO: "복사를 이동 뒤에 하거나, 얕은 복사라서 원본과 함께 바뀌는지 보세요.",
		},
	},
	{
		ID: copyLostOnShark, Neighbours: 1,
		Seems: text.Entry{EN: "Copies on the shark's cell are dropped.", KO: "상어가 있는 칸의 복제 물고기가 나타나지 않습니다."},
		Rule: text.Entry{
			EN: "Every copy appears, also on scent and on the shark's cell.",
			KO: "복제한 물고기는 냄새가 있는 칸이든 상어가 있는 칸이든 모두 나타납니다.",
		},
		Where: text.Entry{
			EN: "Adding the copies skips the shark's cell, or the shark is stored in the fish board.",
			KO: "복제를 더할 때 상어 칸을 건너뛰거나, 상어를 물고기 배열에 함께 적고 있는지 보세요.",
		},
	},
}
