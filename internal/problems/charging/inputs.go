package charging

import (
	"iter"
	"math/rand/v2"
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

var shapes = []problem.Shape{
	{Name: "tiny", Generate: problem.OfCases(1, 2, draw(20, 20, 3))},
	{Name: "random", Generate: problem.OfCases(1, 4, draw(20, 100, 8))},
	{Name: "max", Heavy: true, Generate: problem.OfCases(50, 50, draw(100, 100, 8))},
}

// draw leads both people to one cell half of the time, since they must be near to share chargers.
func draw(shortest, longest, mostChargers int) func(*rand.Rand) format.Values {
	return func(rng *rand.Rand) format.Values {
		seconds, chargers := problem.Between(rng, shortest, longest), problem.Between(rng, 1, mostChargers)
		values, meeting := format.Values{"M": {seconds}, "A": {chargers}}, grid.PointAt(rng.IntN(side*side), side)
		for _, walker := range walkers {
			cell := walker.start
			values[walker.name] = problem.Fill(seconds, func() int {
				approaches := rng.IntN(2) == 0 && cell != meeting
				move := problem.Search(rng, func(rng *rand.Rand) int { return rng.IntN(len(moves)) }, func(move int) bool {
					next := cell.Plus(moves[move])
					return next.Inside(side, side) && (!approaches || next.Distance(meeting) < cell.Distance(meeting))
				})
				cell = cell.Plus(moves[move])
				return move
			})
		}
		for _, index := range rng.Perm(side * side)[:chargers] {
			values.Add(format.Values{"X": {index%side + 1}, "Y": {index/side + 1}, "C": {problem.Between(rng, 1, 4)}, "P": {2 * problem.Between(rng, 5, 250)}})
		}
		return values
	}
}

func checkWalks(in *format.Input, say problem.Say) (found format.Violations) {
	before := 0 // the moves of earlier cases
	for _, one := range in.Cases() {
		for _, walker := range walkers {
			cell := walker.start
			for i, move := range one.Ints(walker.name) {
				if cell = cell.Plus(moves[move]); !cell.Inside(side, side) {
					found.Add(format.Violation{Line: in.Line(walker.name, before), Text: say("off-map", "move", i+1), NoAnswer: true})
					break
				}
			}
		}
		before += one.Int("M")
	}
	return found
}

// stiller has a person stand still from some move on, or skip a stretch that ends where it began.
// Changing one move alone would shift the rest of the walk, often off the map.
func stiller(in *format.Input) iter.Seq[*format.Input] {
	return func(yield func(*format.Input) bool) {
		for _, walker := range walkers {
			walk := in.Ints(walker.name)
			for from := range walk {
				var shift grid.Point
				for to := from; to < len(walk) && walk[from] != 0; to++ {
					if shift = shift.Plus(moves[walk[to]]); shift != (grid.Point{}) && to < len(walk)-1 {
						continue
					}
					if !yield(in.With(format.Values{walker.name: slices.Concat(walk[:from], make([]int, to+1-from), walk[to+1:])})) {
						return
					}
				}
			}
		}
	}
}
