package artistry

import (
	"math/rand/v2"

	"sangeo/internal/format"
	"sangeo/internal/problem"
)

var shapes = []problem.Shape{
	{Name: "tiny", Generate: func(rng *rand.Rand) format.Values { return paint(rng, 2*problem.Between(rng, 1, 2)+1) }},
	{Name: "random", Generate: func(rng *rand.Rand) format.Values { return paint(rng, 2*problem.Between(rng, 1, 7)+1) }},
	problem.Max,
}

// paint takes a few colours, so that groups have many shapes.
func paint(rng *rand.Rand, size int) format.Values {
	palette := rng.Perm(10)[:problem.Between(rng, 2, 5)]
	return format.Values{"n": {size}, "picture": problem.Fill(size*size, func() int { return palette[rng.IntN(len(palette))] + 1 })}
}
