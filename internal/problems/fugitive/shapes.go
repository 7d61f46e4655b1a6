package fugitive

import (
	"math/rand/v2"

	"sangeo/internal/format"
	"sangeo/internal/problem"
)

var shapes = []problem.Shape{
	{Name: "tiny", Generate: problem.OfCases(1, 2, draw(5, 5, 2, 6))},
	{Name: "random", Generate: problem.OfCases(1, 4, draw(5, 16, 1, 20))},
	{Name: "max", Heavy: true, Generate: problem.OfCases(10, 10, draw(50, 50, 20, 20))},
}

// draw has many crossings, without which tunnels seldom join.
func draw(shortest, longest, soonest, latest int) func(*rand.Rand) format.Values {
	return func(rng *rand.Rand) format.Values {
		rows, columns, crossings := problem.Between(rng, shortest, longest), problem.Between(rng, shortest, longest), 0.2+rng.Float64()*0.5
		tunnels := problem.Fill(rows*columns, func() int {
			if rng.Float64() < crossings {
				return 1
			}
			return rng.IntN(8)
		})
		manhole := rng.IntN(len(tunnels))
		tunnels[manhole] = max(tunnels[manhole], 1)
		return format.Values{
			"N": {rows}, "M": {columns}, "R": {manhole / columns}, "C": {manhole % columns}, "L": {problem.Between(rng, soonest, latest)}, "tunnels": tunnels,
		}
	}
}
