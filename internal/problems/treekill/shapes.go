package treekill

import (
	"math/rand/v2"

	"sangeo/internal/format"
	"sangeo/internal/problem"
)

var shapes = []problem.Shape{
	{Name: "tiny", Generate: func(rng *rand.Rand) format.Values { return plant(rng, 5, problem.Between(rng, 1, 4), 9) }},
	{Name: "random", Generate: func(rng *rand.Rand) format.Values {
		return plant(rng, problem.Between(rng, 5, 10), problem.Between(rng, 1, 25), 100)
	}},
	{Name: "ties", Generate: func(rng *rand.Rand) format.Values {
		return plant(rng, problem.Between(rng, 5, 7), problem.Between(rng, 2, 12), 2)
	}},
	// Both at their bounds would take accepted Python programs several times as long as the judge's tests do.
	{Name: "max", Heavy: true, Generate: func(rng *rand.Rand) format.Values { return plant(rng, 20, 150, 100) }},
	{Name: "many-years", Heavy: true, Generate: func(rng *rand.Rand) format.Values { return plant(rng, 8, 1000, 100) }},
}

// plant gives each board its own shares of walls and trees.
func plant(rng *rand.Rand, size, years, most int) format.Values {
	walls, trees := rng.Float64()*0.25, 0.1+rng.Float64()*0.6
	board := problem.Fill(size*size, func() int {
		switch chance := rng.Float64(); {
		case chance < walls:
			return wall
		case chance < walls+trees:
			return problem.Between(rng, 1, most)
		}
		return 0
	})
	return format.Values{"n": {size}, "m": {years}, "k": {problem.Between(rng, 1, size)}, "c": {problem.Between(rng, 1, min(years+1, 10))}, "board": board}
}
