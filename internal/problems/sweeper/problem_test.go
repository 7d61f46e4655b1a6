// Package sweeper is a made-up problem that exists only in tests. It proves that the contract is
// enough: its board is not square, its answer is three numbers, and it has a layer of its own.
// It is also the shortest example of a whole problem.
package sweeper

import (
	"math/rand/v2"
	"time"

	"sangeo/internal/frame"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

const turnsLeft = "turns-left"

var (
	rowsBound    = problem.Bound{Name: "R", Min: 1, Max: 8, Least: 1, Hard: 100}
	columnsBound = problem.Bound{Name: "C", Min: 1, Max: 12, Least: 1, Hard: 100}
	secondsBound = problem.Bound{Name: "K", Min: 1, Max: 60, Hard: 10_000}
	bounds       = []*problem.Bound{&rowsBound, &columnsBound, &secondsBound}
)

var scene = frame.Scene{
	Origin:     1,
	Step:       text.Entry{EN: "second {step}", KO: "{step}초"},
	Phases:     []frame.Phase{{ID: "swept", Name: text.Entry{EN: "after sweeping", KO: "청소한 뒤"}}},
	Directions: steps[:],
	Layers: []frame.Layer{
		{ID: "robot", Name: text.Entry{EN: "robot", KO: "로봇"}, Role: frame.Piece, Symbol: "R"},
		{ID: "facing", Name: text.Entry{EN: "facing", KO: "방향"}, Role: frame.Facing},
		{ID: "dust", Name: text.Entry{EN: "dust", KO: "먼지"}, Role: frame.Count},
	},
}

var rule = text.Entry{
	EN: "Each second the robot sweeps up its cell and moves on or, facing a wall, turns right. It starts at (1,1) facing right.",
	KO: "로봇은 1초마다 자기 칸을 청소하고 앞으로 갑니다. 앞이 벽이면 오른쪽으로 돕니다. (1,1)에서 오른쪽을 보고 시작합니다.",
}

var sweeper = &problem.Problem{
	ID:     "sweeper",
	Title:  text.Entry{EN: "Sweeper", KO: "청소 로봇"},
	Link:   "https://example.com/sweeper",
	Judge:  &problem.Baekjoon,
	Limits: problem.Limits{Time: time.Second, MemoryMB: 256},
	Manual: problem.Manual{
		Rules:   rule,
		Input:   text.Entry{EN: "R C K, then R rows of dust.", KO: "R C K, 그리고 먼지의 양 R줄."},
		Output:  text.Entry{EN: "The robot's row and column, and the dust swept up.", KO: "로봇의 행과 열, 치운 먼지의 양."},
		Example: text.Entry{EN: "It sweeps up 1 and 2, and ends at (1,3).", KO: "1과 2를 치우고 (1,3)에서 끝납니다."},
	},
	Bounds:  bounds,
	Read:    read,
	Samples: func() []string { return []string{"2 3 2\n1 2 3\n4 5 6\n"} },
	Shapes: []problem.Shape{
		{Name: "tiny", Generate: upTo(2, 3, 6)},
		{Name: "random", Generate: upTo(rowsBound.Max, columnsBound.Max, secondsBound.Max)},
		{Name: "max", Generate: func(rng *rand.Rand) problem.Instance {
			return dusty(rng, rowsBound.Max, columnsBound.Max, secondsBound.Max)
		}},
	},
	Suite: func() []problem.Case { return problem.Exposing(turnsLeft, 3, problem.NewRand(1, 0), upTo(6, 9, 40)) },
	Misreadings: []problem.Misreading{{
		ID:    turnsLeft,
		Seems: text.Entry{EN: "The robot turns left at a wall.", KO: "로봇이 벽에서 왼쪽으로 돕니다."},
		Rule:  rule,
		Where: text.Entry{EN: "The turn takes 1 from the direction.", KO: "방향에서 1을 빼고 있는지 보세요."},
	}},
	Scene: scene,
}

func upTo(rows, columns, seconds int) func(*rand.Rand) problem.Instance {
	return func(rng *rand.Rand) problem.Instance {
		return dusty(rng, problem.Between(rng, 1, rows), problem.Between(rng, 1, columns), problem.Between(rng, 1, seconds))
	}
}

func dusty(rng *rand.Rand, rows, columns, seconds int) *room {
	return newRoom(rows, columns, seconds, func(frame.Point) int { return rng.IntN(10) })
}
