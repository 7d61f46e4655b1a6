package knights

import (
	"math/rand/v2"
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

var hurting = problem.Keep(func(in *format.Input) bool { return play(in, statement, nil).Output != "0\n" })

var shapes = []problem.Shape{
	{Name: "tiny", Adjust: hurting, Generate: func(rng *rand.Rand) format.Values {
		return draw(rng, problem.Between(rng, 3, 5), problem.Between(rng, 2, 4), problem.Between(rng, 1, 5), 4)
	}},
	{Name: "random", Adjust: hurting, Generate: func(rng *rand.Rand) format.Values {
		size := problem.Between(rng, 4, 12)
		return draw(rng, size, problem.Between(rng, size, 2*size), problem.Between(rng, 5, 100), 20)
	}},
	{Name: "max", Heavy: true, Adjust: hurting, Generate: func(rng *rand.Rand) format.Values { return draw(rng, 40, 30, 100, 100) }},
}

// draw packs the knights closely, among many traps and few walls, since only a pushed knight is hurt.
func draw(rng *rand.Rand, size, knights, orders, mostHealth int) format.Values {
	board, taken, values := grid.New[int](size, size), grid.New[bool](size, size), format.Values{"L": {size}, "Q": {orders}}
	longest := max(2, size/3)
	for try := 0; len(values["k"]) < knights && try < 20*knights; try++ {
		r := grid.Rectangle{Rows: problem.Between(rng, 1, longest), Columns: problem.Between(rng, 1, longest)}
		r.Corner = grid.Point{Row: rng.IntN(size - r.Rows + 1), Column: rng.IntN(size - r.Columns + 1)}
		if slices.ContainsFunc(r.Cells(), taken.At) {
			continue
		}
		for _, cell := range r.Cells() {
			taken.Set(cell, true)
		}
		values.Add(format.Values{"r": {r.Corner.Row + 1}, "c": {r.Corner.Column + 1}, "h": {r.Rows}, "w": {r.Columns}, "k": {problem.Between(rng, 1, mostHealth)}})
	}
	walls, traps := rng.Float64()*0.2, 0.2+rng.Float64()*0.5
	for cell, isTaken := range taken.All() {
		if !isTaken && rng.Float64() < walls {
			board.Set(cell, wall)
		} else if rng.Float64() < traps {
			board.Set(cell, trap)
		}
	}
	knights = len(values["k"])
	values["N"], values["board"] = []int{knights}, board.Cells
	values["i"] = problem.Fill(orders, func() int { return problem.Between(rng, 1, knights) })
	values["d"] = problem.Fill(orders, func() int { return rng.IntN(4) })
	return values
}
