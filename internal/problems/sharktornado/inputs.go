package sharktornado

import (
	"math/rand/v2"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

const (
	origin             = 1
	mostSize, mostSand = 499, 1000
)

var shapes = []problem.Shape{
	{Name: "tiny", Generate: func(rng *rand.Rand) format.Values {
		return heaps(rng, oddBetween(rng, 3, 5), problem.Between(rng, 1, 3))
	}},
	problem.Random,
	{Name: "one-heap", Generate: func(rng *rand.Rand) format.Values { return heaps(rng, oddBetween(rng, 3, 9), 1) }},
	{Name: "deep-sand", Where: "5 <= N <= 15", Adjust: func(rng *rand.Rand, in *format.Input) *format.Input {
		return in.With(filled(in.Int("N"), func() int { return problem.Between(rng, mostSand/2, mostSand) }))
	}},
	{Name: "max", Heavy: true, Generate: randomOfSize(mostSize).Generate},
	{Name: "all-1000", Heavy: true, Generate: func(*rand.Rand) format.Values { return filled(mostSize, func() int { return mostSand }) }},
}

func oddBetween(rng *rand.Rand, low, high int) int { return 2*problem.Between(rng, low/2, high/2) + 1 }

// filled gives every cell but the centre an amount.
func filled(size int, amount func() int) format.Values {
	sand := grid.New[int](size, size)
	for i := range sand.Cells {
		sand.Cells[i] = amount()
	}
	sand.Set(centreOf(size), 0)
	return format.Values{"N": {size}, "A": sand.Cells}
}

func randomOfSize(size int) problem.Shape {
	return problem.Shape{Generate: func(rng *rand.Rand) format.Values {
		return filled(size, func() int { return problem.Between(rng, 0, mostSand) })
	}}
}

// heaps leaves all but a few cells bare. Half the heaps are too small for some shares.
func heaps(rng *rand.Rand, size, count int) format.Values {
	values := filled(size, func() int { return 0 })
	for range count {
		// Counting on from the centre never comes back to it.
		cell := (size*size/2 + problem.Between(rng, 1, size*size-1)) % (size * size)
		values["A"][cell] = problem.Between(rng, 1, [...]int{100, mostSand}[rng.IntN(2)])
	}
	return values
}

// movesWithSand counts the moves that take any work on paper.
func movesWithSand(in *format.Input, _ string) int { return run(in, statement, nil).lifts }
