package magicforest

import (
	"math/rand/v2"

	"sangeo/internal/format"
	"sangeo/internal/problem"
)

var shapes = []problem.Shape{
	{Name: "tiny", Generate: func(rng *rand.Rand) format.Values { return draw(rng, 5, 7, problem.Between(rng, 2, 7)) }},
	{Name: "random", Generate: func(rng *rand.Rand) format.Values { return draw(rng, 5, 16, problem.Between(rng, 1, 100)) }},
	{Name: "max", Heavy: true, Generate: func(rng *rand.Rand) format.Values { return draw(rng, 70, 70, 1000) }},
}

func draw(rng *rand.Rand, shortest, longest, golems int) format.Values {
	columns := problem.Between(rng, shortest, longest)
	return format.Values{
		"R": {problem.Between(rng, shortest, longest)}, "C": {columns}, "K": {golems},
		"c": problem.Fill(golems, func() int { return problem.Between(rng, 2, columns-1) }),
		"d": problem.Fill(golems, func() int { return rng.IntN(4) }),
	}
}
