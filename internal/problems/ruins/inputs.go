package ruins

import (
	"iter"
	"math/rand/v2"
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

const shortestWall, longestWall = 10, 300

var shapes = []problem.Shape{
	{Name: "tiny", Generate: func(rng *rand.Rand) format.Values { return draw(rng, problem.Between(rng, 1, 2), 25) }, Adjust: withoutSpareWall},
	{Name: "random", Generate: func(rng *rand.Rand) format.Values { return draw(rng, problem.Between(rng, 1, 10), longestWall) }, Adjust: withoutSpareWall},
	{Name: "max", Heavy: true, Generate: func(rng *rand.Rand) format.Values { return draw(rng, 10, longestWall) }},
}

func draw(rng *rand.Rand, turns, wall int) format.Values {
	kinds := rng.Perm(7)[:problem.Between(rng, 4, 7)]
	piece := func() int { return kinds[rng.IntN(len(kinds))] + 1 }
	site := grid.Board[int]{Rows: 5, Columns: 5, Cells: problem.Fill(25, piece)}
	for found := relics(site); found != nil; found = relics(site) {
		site.Set(found[rng.IntN(len(found))], piece())
	}
	return format.Values{"K": {turns}, "M": {wall}, "site": site.Cells, "wall": problem.Fill(wall, piece)}
}

func withoutSpareWall(rng *rand.Rand, in *format.Input) *format.Input {
	length := min(max(playOut(in, in.Int("K"), statement, nil).used+rng.IntN(3), shortestWall), in.Int("M"))
	return in.With(format.Values{"M": {length}, "wall": in.Ints("wall")[:length]})
}

func checkPromises(in *format.Input, say problem.Say) (found format.Violations) {
	if cells := relics(in.Board("site")); cells != nil {
		found.Add(format.Violation{Line: in.Line("site", cells[0].Index(5)), Text: say("relic-at-start", "cell", cells[0].Label(1))})
	}
	if d := playOut(in, in.Int("K"), statement, nil); d.ranOut() {
		found.Add(format.Violation{Line: in.Line("wall", 0), Text: say("wall-runs-out", "turn", len(d.values)), NoAnswer: true})
	} else if d.values == nil {
		found.Add(format.Violation{Text: say("no-first-relic")})
	}
	return found
}

// laterStart begins from the site after the first turn.
func laterStart(in *format.Input) iter.Seq[*format.Input] {
	return func(yield func(*format.Input) bool) {
		if d := playOut(in, 1, statement, nil); in.Int("K") > 1 {
			wall := slices.Concat(d.wall[d.used:], d.wall[:d.used])[:max(len(d.wall)-d.used, shortestWall)]
			yield(in.With(format.Values{"K": {in.Int("K") - 1}, "M": {len(wall)}, "site": d.site.Cells, "wall": wall}))
		}
	}
}
