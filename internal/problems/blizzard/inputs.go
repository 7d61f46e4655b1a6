package blizzard

import (
	"iter"
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/problem"
)

const origin = 1

// A start is an input, with the board read as a line.
type start struct {
	size  int
	line  []int
	casts []cast
}

type cast struct{ direction, distance int }

func startOf(in *format.Input) start {
	from, distances := start{size: in.Int("N")}, in.Ints("s")
	from.line = newSpiral(from.size).lineOf(in.Board("board"))
	for i, direction := range in.Ints("d") {
		from.casts = append(from.casts, cast{direction, distances[i]})
	}
	return from
}

// values cuts the line and the casts down to what the board can hold.
func (from start) values() format.Values {
	var directions, distances []int
	for _, c := range from.casts {
		directions, distances = append(directions, c.direction), append(distances, min(c.distance, from.size/2))
	}
	board := newSpiral(from.size).boardOf(from.line)
	return format.Values{"N": {from.size}, "M": {len(from.casts)}, "board": board.Cells, "d": directions, "s": distances}
}

// checkLine finds the first gap or long run. The rules can still play such a line.
func checkLine(in *format.Input, say problem.Say) format.Violations {
	s := newSpiral(in.Int("N"))
	for r := range runsOf(s.lineOf(in.Board("board"))) {
		cell := s.cells[r.from]
		if line := in.Line("board", cell.Index(s.places.Columns)); r.kind == empty {
			return format.Violations{{Line: line, Text: say("gap", "cell", cell.Label(origin))}}
		} else if r.length >= longRun {
			return format.Violations{{Line: line, Text: say("long-run", "cell", cell.Label(origin), "count", r.length, "kind", r.kind)}}
		}
	}
	return nil
}

// shorterLines shrinks along the spiral, which cuts of rows and columns would tear.
func (r rules) shorterLines(in *format.Input) iter.Seq[*format.Input] {
	return func(yield func(*format.Input) bool) {
		startOf(in).smaller(r, func(smaller start) bool { return yield(in.With(smaller.values())) })
	}
}

// smaller yields the line on a smaller board, as some casts leave it, and without a stretch.
func (from start) smaller(r rules, yield func(start) bool) {
	for rings := range format.Lower(from.size/2, 1) {
		if !yield(start{2*rings + 1, from.line, from.casts}) {
			return
		}
	}
	for done := len(from.casts) - 1; done > 0; done /= 2 {
		later := start{from.size, from.line, from.casts[:done]}.play(r, nil)
		if !yield(start{from.size, later.line, from.casts[done:]}) {
			return
		}
	}
	for first, end := range format.Cuts(len(from.line)) {
		if !yield(start{from.size, slices.Concat(from.line[:first], from.line[end:]), from.casts}) {
			return
		}
	}
}
