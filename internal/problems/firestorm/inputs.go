package firestorm

import (
	"iter"
	"math/bits"
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

const mostIce, mostCasts = 100, 1000

// A start is an input.
type start struct {
	ice    grid.Board[int]
	levels []int
}

func startOf(in *format.Input) start { return start{in.Board("ice"), in.Ints("L")} }

func (from start) values() format.Values {
	return format.Values{"N": {bits.TrailingZeros(uint(from.ice.Rows))}, "Q": {len(from.levels)}, "ice": from.ice.Cells, "L": from.levels}
}

// check keeps an input from counting against a learner if the statement leaves its answer open.
func (a answer) check(say problem.Say) format.Violations {
	if a.isUnsettled() {
		return format.Violations{{Text: say("lone-cells")}}
	}
	return nil
}

// readQuickly runs the casts once, for both the answer and the check.
func readQuickly(r *problem.QuickReader) func(problem.SolveOptions) string {
	var sizes [2]int
	if !r.Sizes(sizes[:], "N", "Q") {
		return nil
	}
	side := 1 << sizes[0]
	from := start{grid.New[int](side, side), make([]int, sizes[1])}
	readUpTo := func(most int, line []int) bool {
		return r.Record(line) && slices.Min(line) >= 0 && slices.Max(line) <= most
	}
	for row := range slices.Chunk(from.ice.Cells, side) {
		if !readUpTo(mostIce, row) {
			return nil
		}
	}
	if !readUpTo(sizes[0], from.levels) {
		return nil
	}
	solved := from.solve()
	r.Violations = append(r.Violations, solved.check(r.Say)...)
	return func(problem.SolveOptions) string { return solved.String() }
}

// laterStart begins from the board after some of the casts.
func (r rules) laterStart(in *format.Input) iter.Seq[*format.Input] {
	return func(yield func(*format.Input) bool) {
		for casts := in.Int("Q") / 2; casts > 0; casts /= 2 {
			s := &storm{start: startOf(in), rules: r}
			for range casts {
				s.cast()
			}
			if !yield(in.With(start{s.ice, s.levels[casts:]}.values())) {
				return
			}
		}
	}
}
