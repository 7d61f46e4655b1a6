package mazerunner

import (
	"math/rand/v2"
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/problem"
)

var shapes = []problem.Shape{
	{Name: "tiny", Generate: func(rng *rand.Rand) format.Values {
		return draw(rng, problem.Between(rng, 4, 5), problem.Between(rng, 1, 3), problem.Between(rng, 1, 5))
	}},
	{Name: "random", Generate: func(rng *rand.Rand) format.Values {
		return draw(rng, problem.Between(rng, 4, 10), problem.Between(rng, 1, 10), problem.Between(rng, 1, 40))
	}},
	{Name: "max", Heavy: true, Generate: func(rng *rand.Rand) format.Values { return draw(rng, 10, 10, 100) }},
}

func draw(rng *rand.Rand, size, runners, seconds int) format.Values {
	share, hardest := rng.Float64(), problem.Between(rng, 1, 9)
	walls := problem.Fill(size*size, func() int {
		if rng.Float64() < share {
			return problem.Between(rng, 1, hardest)
		}
		return 0
	})
	cells := rng.Perm(size * size)[:runners+1]
	values := format.Values{"N": {size}, "M": {runners}, "K": {seconds}, "maze": walls, "er": {cells[0]/size + 1}, "ec": {cells[0]%size + 1}}
	walls[cells[0]] = 0
	for _, index := range cells[1:] {
		walls[index] = 0
		values.Add(format.Values{"r": {index/size + 1}, "c": {index%size + 1}})
	}
	return values
}

func checkExit(in *format.Input, say problem.Say) (found format.Violations) {
	if i := slices.Index(in.Points("r", "c", 1), in.Points("er", "ec", 1)[0]); i >= 0 {
		found.Add(format.Violation{Line: in.Line("r", i), Text: say("on-exit"), NoAnswer: true})
	}
	return found
}
