package adultshark

import (
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

const (
	sequentialMoves      = "sequential-moves"
	scentShort           = "scent-short"
	scentLong            = "scent-long"
	revisitKeepsOldScent = "revisit-keeps-old-scent"
	expelledScentErased  = "expelled-scent-erased"
	facingNotUpdated     = "facing-not-updated"
	ownScentRanksAsFree  = "own-scent-ranks-as-free"
	fallbackIgnoresOrder = "fallback-ignores-order"
	higherNumberWins     = "higher-number-wins"
	second1001           = "second-1001"
	second999            = "second-999"
)

var (
	scentRule = text.Entry{
		EN: "Scent laid at second t blocks the choices of seconds t+1 to t+k: exactly k seconds.",
		KO: "t초에 뿌린 냄새는 t+1초부터 t+k초까지, 정확히 k초 동안 길을 막습니다.",
	}
	lastSecondRule = text.Entry{
		EN: "Exactly 1000 seconds are played. A finish at 1000 prints 1000; anything later prints -1.",
		KO: "정확히 1000초까지만 진행합니다. 1000초에 끝나면 1000, 그보다 늦으면 -1입니다.",
	}
)

var misreadings = []problem.Misreading{
	{
		ID: sequentialMoves,
		Seems: text.Entry{
			EN: "Sharks move and mark one by one, so a later shark avoids the cell just taken, and none ever meet.",
			KO: "상어가 한 마리씩 움직이며 바로 냄새를 뿌려서, 뒤 상어가 그 칸을 피하고 아무도 만나지 않습니다.",
		},
		Rule: text.Entry{
			EN: "All sharks choose from the same picture. New scent is laid only after all have moved.",
			KO: "모든 상어는 같은 판을 보고 고릅니다. 새 냄새는 모두 움직인 뒤에 뿌립니다.",
		},
		Where: text.Entry{
			EN: "The loop that moves the sharks also writes to the scent board.",
			KO: "상어를 옮기는 반복문 안에서 냄새 배열까지 고치고 있지 않은지 보세요.",
		},
		Caveat: text.Entry{
			EN: "Any program that always prints -1 looks the same, so check the test for the finish too.",
			KO: "언제나 -1만 출력하는 프로그램은 모두 이렇게 보입니다. 종료 조건도 함께 확인하세요.",
		},
	},
	{
		ID: scentShort, Neighbours: 2, Rule: scentRule,
		Seems: text.Entry{EN: "Scent goes one second early: it blocks for k-1 seconds.", KO: "냄새가 1초 일찍 없어집니다. k-1초 동안만 길을 막습니다."},
		Where: text.Entry{
			EN: "Scent is weakened after the new marks are laid, or before the sharks choose; or an expiry test has < and <= mixed up.",
			KO: "새 냄새를 뿌린 뒤나 상어가 고르기 전에 냄새를 줄이고 있지 않은지, 만료 비교의 <와 <=가 맞는지 보세요.",
		},
	},
	{
		ID: scentLong, Neighbours: 1, Rule: scentRule,
		Seems: text.Entry{EN: "Scent stays one second too long: it blocks for k+1 seconds.", KO: "냄새가 1초 더 남습니다. k+1초 동안 길을 막습니다."},
		Where: text.Entry{
			EN: "The owner is cleared a second after the strength reaches 0, or an expiry test has < and <= mixed up.",
			KO: "남은 시간이 0이 된 다음 초에야 냄새를 지우고 있지 않은지, 만료 비교의 <와 <=가 맞는지 보세요.",
		},
	},
	{
		ID: revisitKeepsOldScent, Neighbours: 1,
		Seems: text.Entry{
			EN: "A shark that returns to its own scent leaves the old strength there.",
			KO: "자기 냄새 칸으로 돌아온 상어가 냄새를 새로 뿌리지 않고 남은 시간을 그대로 둡니다.",
		},
		Rule: text.Entry{
			EN: "Every remaining shark marks its cell at strength k every second, over its own scent too.",
			KO: "남은 상어는 매초 자기 칸에 k초짜리 냄새를 뿌립니다. 자기 냄새 위에서도 k로 되돌립니다.",
		},
		Where: text.Entry{
			EN: "Marking sits under a test that the cell is empty, or in the else branch of weakening.",
			KO: "냄새를 뿌리는 코드가 빈칸 검사 안이나 냄새를 줄이는 코드의 else에 들어 있지 않은지 보세요.",
		},
	},
	{
		ID:    expelledScentErased,
		Seems: text.Entry{EN: "When a shark leaves, its scent goes with it.", KO: "상어가 쫓겨날 때 그 상어의 냄새도 함께 없어집니다."},
		Rule: text.Entry{
			EN: "The scent of a shark that has left remains, and weakens like any other.",
			KO: "쫓겨난 상어의 냄새도 그대로 남아 다른 냄새와 똑같이 줄어듭니다.",
		},
		Where: text.Entry{
			EN: "Scent is stored with its shark, or is cleared where a shark is removed.",
			KO: "냄새를 상어별로 들고 있거나, 상어를 없애는 곳에서 냄새까지 지우고 있지 않은지 보세요.",
		},
	},
	{
		ID:    facingNotUpdated,
		Seems: text.Entry{EN: "A shark keeps its first facing for ever.", KO: "상어가 처음 방향을 끝까지 유지합니다."},
		Rule: text.Entry{
			EN: "A shark faces the way it last moved, and that picks the order for its next move.",
			KO: "방금 움직인 방향이 새 방향이 되고, 다음 이동에는 그 방향의 우선순위를 씁니다.",
		},
		Where: text.Entry{
			EN: "The new direction is not stored, or is stored in a copy of the shark.",
			KO: "새 방향을 저장하지 않았거나 상어의 복사본에만 저장하고 있지 않은지 보세요.",
		},
	},
	{
		ID:    ownScentRanksAsFree,
		Seems: text.Entry{EN: "A shark treats its own scent as being as good as a free cell.", KO: "상어가 자기 냄새 칸을 빈칸과 똑같이 취급합니다."},
		Rule: text.Entry{
			EN: "Any cell without scent comes first. Own scent is only for when there is none.",
			KO: "냄새 없는 칸이 언제나 먼저입니다. 자기 냄새 칸은 그런 칸이 하나도 없을 때만 고릅니다.",
		},
		Where: text.Entry{
			EN: "One loop tests \"free or mine\". It takes two loops, one after the other.",
			KO: "반복문 하나에서 \"빈칸 또는 내 냄새\"를 검사하고 있지 않은지 보세요. 두 번에 나눠 돌아야 합니다.",
		},
	},
	{
		ID: fallbackIgnoresOrder,
		Seems: text.Entry{
			EN: "The way back to own scent is tried up, down, left, right, whatever the shark's order.",
			KO: "자기 냄새로 돌아갈 때 우선순위를 무시하고 위, 아래, 왼쪽, 오른쪽 순으로 찾습니다.",
		},
		Rule: text.Entry{
			EN: "The shark's order for its present facing decides among own-scent cells too.",
			KO: "자기 냄새 칸이 여럿일 때도 지금 방향의 우선순위를 따릅니다.",
		},
		Where: text.Entry{
			EN: "The second loop uses its counter as the direction, not the order's entry.",
			KO: "두 번째 반복문에서 우선순위 표의 값 대신 반복 변수를 방향으로 쓰고 있지 않은지 보세요.",
		},
	},
	{
		ID:    higherNumberWins,
		Seems: text.Entry{EN: "When sharks meet, the higher number stays.", KO: "상어끼리 만나면 번호가 큰 쪽이 남습니다."},
		Rule:  text.Entry{EN: "The lowest number stays, so shark 1 never leaves.", KO: "번호가 가장 작은 상어가 남습니다. 1번은 쫓겨나지 않습니다."},
		Where: text.Entry{
			EN: "A later shark overwrites an earlier one on the new board, or the comparison is reversed.",
			KO: "새 판에서 나중 상어가 앞 상어를 덮어쓰거나 비교 부호가 뒤집혀 있지 않은지 보세요.",
		},
	},
	{
		ID: second1001, Rule: lastSecondRule,
		Seems: text.Entry{EN: "A finish at second 1001 counts, and 1001 is printed.", KO: "1001초에 끝나는 경우를 인정해 1001을 출력합니다."},
		Where: text.Entry{
			EN: "The loop runs while time <= 1000 and adds 1 inside, or tests the finish before the limit.",
			KO: "time <= 1000인 동안 돌면서 안에서 1을 더하거나, 시간 검사보다 종료 검사를 먼저 하고 있지 않은지 보세요.",
		},
	},
	{
		ID: second999, Rule: lastSecondRule,
		Seems: text.Entry{EN: "A finish at exactly second 1000 prints -1.", KO: "딱 1000초에 끝나는 경우에 -1을 출력합니다."},
		Where: text.Entry{
			EN: "The limit is tested with >= 1000 before the finish is, or the loop stops at 999.",
			KO: "종료 검사보다 먼저 >= 1000을 검사하거나 반복문이 999에서 멈추고 있지 않은지 보세요.",
		},
	},
}
