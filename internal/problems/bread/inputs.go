package bread

import (
	"math/rand/v2"
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

var shapes = []problem.Shape{
	{Name: "tiny", Generate: func(rng *rand.Rand) format.Values { return draw(rng, problem.Between(rng, 2, 5), 4) }},
	{Name: "random", Generate: func(rng *rand.Rand) format.Values { return draw(rng, problem.Between(rng, 4, 10), 12) }},
	{Name: "detours", Generate: crowded, Adjust: func(rng *rand.Rand, in *format.Input) *format.Input {
		return ifDiffers(in, problem.Edited(statement, misreadings[rng.IntN(len(misreadings))].Apply))
	}},
	{Name: "tied-routes", Generate: crowded, Adjust: func(rng *rand.Rand, in *format.Input) *format.Input {
		other := statement
		other.preferred = grid.SideOrder(other.preferred, problem.Between(rng, 1, grid.SideOrders-1))
		return ifDiffers(in, other)
	}},
	{Name: "max", Heavy: true, Generate: func(rng *rand.Rand) format.Values { return draw(rng, 15, 30) }},
}

func crowded(rng *rand.Rand) format.Values { return draw(rng, problem.Between(rng, 4, 7), 12) }

// ifDiffers keeps an input on which other rules give another answer. On most they do not.
func ifDiffers(in *format.Input, other rules) *format.Input {
	if !play(in, other, nil).Differs(play(in, statement, nil)) {
		return nil
	}
	return in
}

// draw has few camps. The answer is only the last arrival, so the walks must be long to matter.
func draw(rng *rand.Rand, size, most int) format.Values {
	people := min(problem.Between(rng, most/2, most), size*size/4)
	cells, board, values := rng.Perm(size*size), make([]int, size*size), format.Values{"n": {size}, "m": {people}}
	if rng.IntN(2) == 0 { // the camps are on one side, so that routes cross
		slices.Sort(cells[people:min(4*people, len(cells))])
	}
	for _, index := range cells[:people] {
		values.Add(format.Values{"x": {index/size + 1}, "y": {index%size + 1}})
	}
	for _, index := range cells[people : 2*people+rng.IntN(2)] {
		board[index] = camp
	}
	values["board"] = board
	return values
}

func checkArrivals(in *format.Input, say problem.Say) (found format.Violations) {
	if t := playOut(in, statement, nil); t.stuck > 0 {
		found.Add(format.Violation{Line: in.Line("x", t.stuck-1), Text: say("stuck", "person", t.stuck, "minute", t.minute), NoAnswer: true})
	}
	return found
}
