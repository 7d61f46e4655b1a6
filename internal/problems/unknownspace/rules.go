package unknownspace

import (
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

const never = 1 << 30

// spreads are the anomalies' steps, by the statement's number.
var spreads = [4]grid.Point{grid.Right, grid.Left, grid.Down, grid.Up}

// rules are the parts of the statement.
type rules struct {
	isCovered func(held int) bool // by an anomaly that spreads there

	// The statement leaves these open, and accepted programs go both ways.
	anomaliesCollide bool // one stops at a cell that another has
	anomaliesCatch   bool // one that spreads onto the machine's cell stops it from leaving
}

var statement = rules{isCovered: func(held int) bool { return held == open }}

var misreadings = []problem.Edit[rules]{
	{ID: "anomaly-covers-exit", Apply: func(r *rules) { r.isCovered = func(held int) bool { return held == open || held == exit } }},
}

// A flight is the state of a run.
type flight struct {
	space
	closes   grid.Board[int] // the turn in which an anomaly takes each cell
	arrivals grid.Board[int]
	before   map[grid.Point]grid.Point
	goal     grid.Point
}

func play(in *format.Input, r rules, story *problem.Story) problem.Prediction {
	f := fly(in, r)
	f.tell(story)
	return problem.Prints(f.arrivals.At(f.goal))
}

func fly(in *format.Input, r rules) *flight {
	f := &flight{space: spaceOf(in), before: map[grid.Point]grid.Point{}}
	f.goal = grid.Find(f.Board, exit)[0]
	f.spread(in, r)
	start := grid.Find(f.Board, machine)[0]
	f.arrivals = grid.Filled(f.Rows, f.Columns, frame.NotReached)
	f.arrivals.Set(start, 0)
	for queue := []grid.Point{start}; len(queue) > 0; queue = queue[1:] {
		turn := f.arrivals.At(queue[0]) + 1
		if r.anomaliesCatch && f.closes.At(queue[0]) == turn {
			continue
		}
		for _, step := range grid.Sides {
			to, exists := f.next(queue[0], step)
			if exists && (f.At(to) == open || to == f.goal) && turn < f.closes.At(to) && f.arrivals.At(to) == frame.NotReached {
				f.arrivals.Set(to, turn)
				f.before[to], queue = queue[0], append(queue, to)
			}
		}
	}
	return f
}

// spread works out all the anomalies' moves, in the order of their turns.
func (f *flight) spread(in *format.Input, r rules) {
	type move struct {
		cell, step  grid.Point
		turn, every int
	}
	var moves []move
	for i, cell := range in.Points("r", "c", 0) {
		moves = append(moves, move{cell, spreads[in.Ints("d")[i]], 0, in.Ints("v")[i]})
	}
	f.closes = grid.Filled(f.Rows, f.Columns, never)
	for ; len(moves) > 0; moves = moves[1:] {
		slices.SortStableFunc(moves, func(a, b move) int { return a.turn - b.turn })
		m := moves[0]
		if f.floor.Has(m.cell) && r.isCovered(f.At(m.cell)) && (!r.anomaliesCollide || f.closes.At(m.cell) == never) {
			f.closes.Set(m.cell, min(f.closes.At(m.cell), m.turn))
			moves = append(moves, move{m.cell.Plus(m.step), m.step, m.turn + m.every, m.every})
		}
	}
}
