package swimfinal

import (
	"math/rand/v2"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// These are written in Go because each seed must go on giving the input that it always has.
var shapes = []problem.Shape{
	{Name: "tiny", Generate: tiny},
	{Name: "random", Generate: random},
	{Name: "whirlpool-lanes", Generate: lanes},
	{Name: "many-cases", Generate: manyCases},
	{Name: "open-water", Generate: openWater, Heavy: true},
	{Name: "max", Generate: largest, Heavy: true},
}

const paperSize, mostSize, mostCases = 4, 15, 50

func series(pools ...pool) format.Values {
	values := format.Values{"T": {len(pools)}}
	for _, p := range pools {
		for name, more := range (format.Values{
			"N": {p.sea.Rows}, "sea": p.sea.Cells, "a": {p.start.Row}, "b": {p.start.Column}, "c": {p.goal.Row}, "d": {p.goal.Column},
		}) {
			values[name] = append(values[name], more...)
		}
	}
	return values
}

func newPool(size int, start, goal grid.Point, groundAt func(grid.Point) int) pool {
	sea := grid.New[int](size, size)
	for cell := range sea.All() {
		sea.Set(cell, groundAt(cell))
	}
	return pool{sea, start, goal}
}

// A mix is the share of islands and of whirlpools, in percent.
type mix struct{ islands, whirlpools int }

func anyMix(rng *rand.Rand) mix {
	return mix{problem.Between(rng, 0, 30), problem.Between(rng, 15, 70)}
}

func (m mix) pool(rng *rand.Rand, size int, start, goal grid.Point) pool {
	return newPool(size, start, goal, func(cell grid.Point) int {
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
	anyCell := func() grid.Point { return grid.Point{Row: rng.IntN(size), Column: rng.IntN(size)} }
	apart := problem.Between(rng, 1, size)
	ends := problem.Search(rng, func(*rand.Rand) [2]grid.Point { return [2]grid.Point{anyCell(), anyCell()} }, func(ends [2]grid.Point) bool {
		return ends[0].Distance(ends[1]) >= apart
	})
	return anyMix(rng).pool(rng, size, ends[0], ends[1])
}

func anyPools(rng *rand.Rand, count, largest int) format.Values {
	pools := make([]pool, count)
	for i := range pools {
		pools[i] = anyPool(rng, problem.Between(rng, 2, largest))
	}
	return series(pools...)
}

func farCorner(size int) grid.Point { return grid.Point{Row: size - 1, Column: size - 1} }

func cornerToCorner(rng *rand.Rand, size int, m mix) pool {
	return m.pool(rng, size, grid.Point{}, farCorner(size))
}

func tiny(rng *rand.Rand) format.Values {
	return series(anyPool(rng, min(problem.Between(rng, 2, 6), paperSize)))
}

func random(rng *rand.Rand) format.Values {
	return anyPools(rng, problem.Between(rng, 1, 4), mostSize)
}

func manyCases(rng *rand.Rand) format.Values {
	return anyPools(rng, problem.Between(rng, 20, mostCases), 7)
}

func lanes(rng *rand.Rand) format.Values {
	return series(lane(rng, problem.Between(rng, 3, mostSize), problem.Between(rng, 60, 100)))
}

// lane winds through every other row, between walls of islands.
func lane(rng *rand.Rand, size, whirlpoolPercent int) pool {
	lastRow := (size - 1) &^ 1
	goal := grid.Point{Row: lastRow, Column: (size - 1) * (1 - lastRow/2%2)}
	return newPool(size, grid.Point{}, goal, func(cell grid.Point) int {
		gap := (size - 1) * (1 - cell.Row/2%2)
		switch {
		case cell.Row%2 == 1 && cell.Column != gap:
			return island
		case cell == grid.Point{} || cell == goal || rng.IntN(100) >= whirlpoolPercent:
			return water
		}
		return whirlpool
	})
}

func openWater(rng *rand.Rand) format.Values {
	return series(cornerToCorner(rng, problem.Between(rng, 10, mostSize), mix{}))
}

func largest(rng *rand.Rand) format.Values {
	pools := make([]pool, mostCases)
	for i := range pools {
		pools[i] = cornerToCorner(rng, mostSize, mix{10, 30})
	}
	return series(pools...)
}

func openWaterOfSize(size int) problem.Shape {
	return problem.Shape{Generate: func(rng *rand.Rand) format.Values { return series(cornerToCorner(rng, size, mix{})) }}
}
