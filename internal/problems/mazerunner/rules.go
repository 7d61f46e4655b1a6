package mazerunner

import (
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// rules are the parts of the statement.
type rules struct {
	steps func(runner, exit grid.Point) []grid.Point // to try, in order
}

var statement = rules{steps: func(_, _ grid.Point) []grid.Point { return grid.Sides[:] }}

var misreadings = []problem.Edit[rules]{
	{ID: "no-sidestep", Apply: func(r *rules) {
		steps := r.steps
		r.steps = func(runner, exit grid.Point) []grid.Point {
			if runner.Row != exit.Row {
				return steps(runner, exit)[:2]
			}
			return steps(runner, exit)
		}
	}},
}

// A maze is the state of a run.
type maze struct {
	rules          rules
	story          *problem.Story
	walls          grid.Board[int]
	runners        []grid.Point
	exit           grid.Point
	second, walked int
}

func play(in *format.Input, r rules, story *problem.Story) problem.Prediction {
	m := maze{rules: r, story: story, walls: in.Board("maze"), runners: in.Points("r", "c", 1), exit: in.Points("er", "ec", 1)[0]}
	m.show(phaseTurned)
	for m.second = 1; m.second <= in.Int("K") && len(m.runners) > 0 && story.GoesOn(); m.second++ {
		for i, runner := range m.runners {
			m.runners[i] = m.walk(runner)
		}
		m.runners = slices.DeleteFunc(m.runners, func(runner grid.Point) bool { return runner == m.exit })
		if m.show(phaseWalked); len(m.runners) > 0 {
			m.turn(m.smallestSquare())
		} else {
			story.Announce("finish")
		}
		m.show(phaseTurned)
	}
	return problem.Prediction{Output: problem.Line(m.walked) + problem.Line(m.exit.Row+1, m.exit.Column+1)}
}

func (m *maze) walk(runner grid.Point) grid.Point {
	for _, step := range m.rules.steps(runner, m.exit) {
		next := runner.Plus(step)
		if next.Distance(m.exit) > runner.Distance(m.exit) || m.walls.At(next) > 0 {
			continue
		}
		if m.walked++; next == m.exit {
			m.story.Announce("leave", "from", runner, "to", next).At(next)
		} else {
			m.story.Tell("walk", "from", runner, "to", next).At(next)
		}
		m.story.Mark(markerMove, runner, next)
		return next
	}
	m.story.Tell("stay", "cell", runner).At(runner)
	return runner
}

func (m *maze) smallestSquare() grid.Rectangle {
	for size := 2; ; size++ {
		places := m.walls.Rows - size + 1
		for i := range places * places {
			if square := grid.Square(grid.PointAt(i, places), size); square.Has(m.exit) && slices.ContainsFunc(m.runners, square.Has) {
				return square
			}
		}
	}
}

func (m *maze) turn(square grid.Rectangle) {
	m.walls, m.exit = m.walls.Moved(square.Clockwise), square.Clockwise(m.exit)
	for i, runner := range m.runners {
		m.runners[i] = square.Clockwise(runner)
	}
	cells := square.Cells()
	for _, cell := range cells {
		m.walls.Set(cell, max(m.walls.At(cell)-1, 0))
	}
	m.story.Tell("turn", "size", square.Rows, "corner", square.Corner, "exit", m.exit).At(cells...)
	m.story.Mark(markerSquare, cells...)
}
