package microbes

import (
	"math/rand/v2"

	"sangeo/internal/format"
	"sangeo/internal/problem"
)

var shapes = []problem.Shape{
	{Name: "tiny", Generate: problem.OfCases(1, 2, func(rng *rand.Rand) format.Values {
		return draw(rng, problem.Between(rng, 5, 6), problem.Between(rng, 1, 5), problem.Between(rng, 5, 6), 50)
	})},
	{Name: "random", Generate: problem.OfCases(1, 3, func(rng *rand.Rand) format.Values {
		inner := problem.Between(rng, 3, 10)
		return draw(rng, inner+2, problem.Between(rng, 1, 5*inner), problem.Between(rng, 5, inner*inner), 10000)
	})},
	{Name: "max", Heavy: true, Generate: problem.OfCases(1, 1, func(rng *rand.Rand) format.Values { return draw(rng, 100, 1000, 1000, 10000) })},
}

func draw(rng *rand.Rand, side, hours, colonies, largest int) format.Values {
	values, inner := format.Values{"N": {side}, "M": {hours}, "K": {colonies}}, side-2
	for _, index := range rng.Perm(inner * inner)[:colonies] {
		values.Add(format.Values{"r": {index/inner + 1}, "c": {index%inner + 1}, "size": {problem.Between(rng, 1, largest)}, "d": {problem.Between(rng, 1, 4)}})
	}
	return values
}

func checkMeetings(in *format.Input, say problem.Say) (found format.Violations) {
	for i, one := range in.Cases() {
		if d := playOut(one, statement, nil); d.tie != nil {
			found.Add(format.Violation{Line: in.Line("N", i), Text: say("tie", "hour", d.hour, "cell", d.tie.Label(0)), NoAnswer: true})
		}
	}
	return found
}
