package turrets

import (
	"math/rand/v2"

	"sangeo/internal/format"
	"sangeo/internal/problem"
)

var shapes = []problem.Shape{
	{Name: "tiny", Generate: func(rng *rand.Rand) format.Values { return draw(rng, 4, 4, 60) }},
	{Name: "random", Generate: func(rng *rand.Rand) format.Values { return draw(rng, 10, 60, 5000) }},
	{Name: "ties", Generate: func(rng *rand.Rand) format.Values { return draw(rng, 6, 15, 0) }},
	{Name: "max", Scale: format.Largest, Where: "power >= 4000", Heavy: true},
}

// draw takes powers up to most or, if that is 0, from so few values that ties decide.
func draw(rng *rand.Rand, side, turns, most int) format.Values {
	rows, columns, broken := problem.Between(rng, 4, side), problem.Between(rng, 4, side), rng.Float64()*0.7
	power := problem.Fill(rows*columns, func() int {
		switch {
		case rng.Float64() < broken:
			return 0
		case most == 0:
			return 20 + (rows+columns)*rng.IntN(3) + rng.IntN(2)
		}
		return problem.Between(rng, 1, most)
	})
	return format.Values{"N": {rows}, "M": {columns}, "K": {problem.Between(rng, 1, turns)}, "power": power}
}
