package swimfinal

import (
	"math/rand/v2"

	"sangeo/internal/frame"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

var shapes = []problem.Shape{
	{Name: "tiny", Generate: tiny, Purpose: text.Entry{EN: "one case, small enough for paper", KO: "손으로 따라갈 수 있는 케이스 하나"}},
	{Name: "random", Generate: random, Purpose: text.Entry{EN: "a few cases of any size and mix", KO: "크기와 지형이 제각각인 케이스 몇 개"}},
	{Name: "whirlpool-lanes", Generate: lanes, Purpose: text.Entry{EN: "a winding lane of whirlpools, with long answers", KO: "구불구불한 소용돌이 길, 긴 답"}},
	{Name: "many-cases", Generate: manyCases, Purpose: text.Entry{EN: "dozens of small cases in a row", KO: "작은 케이스 수십 개"}},
	{Name: "open-water", Generate: openWater, Heavy: true, Purpose: text.Entry{EN: "no obstacles, so very many equal routes", KO: "장애물이 없어 최단 경로가 아주 많음"}},
	{Name: "max", Generate: largest, Heavy: true, Purpose: text.Entry{EN: "T=50 and N=15, corner to corner", KO: "T=50, N=15, 구석에서 구석까지"}},
}

// A mix is the share of islands and of whirlpools, in percent.
type mix struct{ islands, whirlpools int }

func anyMix(rng *rand.Rand) mix {
	return mix{problem.Between(rng, 0, 30), problem.Between(rng, 15, 70)}
}

func (m mix) pool(rng *rand.Rand, size int, start, goal frame.Point) pool {
	return newPool(size, start, goal, func(cell frame.Point) ground {
		switch draw := rng.IntN(100); {
		case cell == start || cell == goal:
			return water
		case draw < m.islands:
			return island
		case draw < m.islands+m.whirlpools:
			return whirlpool
		}
		return water
	})
}

// anyPool never starts on the goal, which the judge may not test. It prefers ends far apart.
func anyPool(rng *rand.Rand, size int) pool {
	anyCell := func() frame.Point { return frame.Point{Row: rng.IntN(size), Column: rng.IntN(size)} }
	apart := problem.Between(rng, 1, size)
	ends := problem.Search(rng, func(*rand.Rand) [2]frame.Point { return [2]frame.Point{anyCell(), anyCell()} }, func(ends [2]frame.Point) bool {
		rows, columns := ends[0].Row-ends[1].Row, ends[0].Column-ends[1].Column
		return max(rows, -rows)+max(columns, -columns) >= apart
	})
	return anyMix(rng).pool(rng, size, ends[0], ends[1])
}

func anyPools(rng *rand.Rand, count, largest int) *instance {
	pools := make([]pool, count)
	for i := range pools {
		pools[i] = anyPool(rng, problem.Between(rng, sizeBound.Min, largest))
	}
	return series(pools...)
}

func farCorner(size int) frame.Point { return frame.Point{Row: size - 1, Column: size - 1} }

func cornerToCorner(rng *rand.Rand, size int, m mix) pool {
	return m.pool(rng, size, frame.Point{}, farCorner(size))
}

func tiny(rng *rand.Rand) problem.Instance {
	return series(anyPool(rng, min(problem.Between(rng, 2, 6), paperSize)))
}

func random(rng *rand.Rand) problem.Instance {
	return anyPools(rng, problem.Between(rng, 1, 4), sizeBound.Max)
}

func manyCases(rng *rand.Rand) problem.Instance {
	return anyPools(rng, problem.Between(rng, 20, casesBound.Max), 7)
}

func lanes(rng *rand.Rand) problem.Instance {
	return series(lane(rng, problem.Between(rng, 3, sizeBound.Max), problem.Between(rng, 60, 100)))
}

// lane winds through every other row, between walls of islands.
func lane(rng *rand.Rand, size, whirlpoolPercent int) pool {
	lastRow := (size - 1) &^ 1
	goal := frame.Point{Row: lastRow, Column: (size - 1) * (1 - lastRow/2%2)}
	return newPool(size, frame.Point{}, goal, func(cell frame.Point) ground {
		gap := (size - 1) * (1 - cell.Row/2%2)
		switch {
		case cell.Row%2 == 1 && cell.Column != gap:
			return island
		case cell == frame.Point{} || cell == goal || rng.IntN(100) >= whirlpoolPercent:
			return water
		}
		return whirlpool
	})
}

func openWater(rng *rand.Rand) problem.Instance {
	return series(cornerToCorner(rng, problem.Between(rng, 10, sizeBound.Max), mix{}))
}

func largest(rng *rand.Rand) problem.Instance {
	pools := make([]pool, casesBound.Max)
	for i := range pools {
		pools[i] = cornerToCorner(rng, sizeBound.Max, mix{10, 30})
	}
	return series(pools...)
}

func ladder() []problem.Rung {
	var rungs []problem.Rung
	for size := 6; size <= sizeBound.Max; size++ {
		rungs = append(rungs, problem.Rung{Size: size, Instance: series(cornerToCorner(problem.NewRand(1, 0), size, mix{}))})
	}
	return rungs
}
