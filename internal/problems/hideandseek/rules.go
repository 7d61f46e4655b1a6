package hideandseek

import (
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

const (
	fleesWithin = 3 // steps of the seeker
	sightLength = 3 // cells, the seeker's own among them
)

// rules are the parts of the statement.
type rules struct {
	isStopped func(next, seeker grid.Point) bool
}

var statement = rules{isStopped: func(next, seeker grid.Point) bool { return next == seeker }}

var misreadings = []problem.Edit[rules]{
	{ID: "runner-enters-seeker", Apply: func(r *rules) { r.isStopped = func(_, _ grid.Point) bool { return false } }},
}

type walker struct{ cell, step grid.Point }

// A game is the state of a run.
type game struct {
	rules       rules
	story       *problem.Story
	trees       grid.Board[int]
	seeker      walker
	runners     []walker
	turn, score int
}

func play(in *format.Input, r rules, story *problem.Story) problem.Prediction {
	size := in.Int("n")
	route := roundTrip(size)
	g := game{rules: r, story: story, trees: grid.Tally(size, size, in.Points("tx", "ty", 1)...), seeker: walker{route[0], grid.Up}}
	for i, cell := range in.Points("x", "y", 1) {
		g.runners = append(g.runners, walker{cell, grid.Compass[in.Ints("d")[i]]})
	}
	g.show(phaseCaught)
	for g.turn = 1; g.turn <= in.Int("k") && story.GoesOn(); g.turn++ {
		g.flee()
		g.show(phaseFled)
		here, next := route[g.turn%len(route)], route[(g.turn+1)%len(route)]
		g.seeker = walker{here, next.Minus(here)}
		story.Tell("seek", "cell", here, "way", g.seeker.step.Arrow()).At(here)
		g.show(phaseSought)
		g.catch()
		g.show(phaseCaught)
	}
	return problem.Prints(g.score)
}

// roundTrip lists the seeker's cells, from the centre to the corner and back to just before the centre.
func roundTrip(size int) []grid.Point {
	route := []grid.Point{{Row: size / 2, Column: size / 2}}
	for cell := range grid.Spiral(size, grid.Compass) {
		route = append(route, cell)
	}
	for i := len(route) - 2; i > 0; i-- {
		route = append(route, route[i])
	}
	return route
}

func (g *game) flee() {
	for i := range g.runners {
		runner := &g.runners[i]
		if runner.cell.Distance(g.seeker.cell) > fleesWithin {
			continue
		}
		if !g.trees.Has(runner.cell.Plus(runner.step)) {
			runner.step = runner.step.Back()
			g.story.Tell("turn", "cell", runner.cell).At(runner.cell)
		}
		next := runner.cell.Plus(runner.step)
		if g.rules.isStopped(next, g.seeker.cell) {
			g.story.Announce("stay", "cell", runner.cell).At(runner.cell)
			continue
		}
		g.story.Tell("flee", "from", runner.cell, "to", next).At(next)
		g.story.Mark(markerMove, runner.cell, next)
		runner.cell = next
	}
}

func (g *game) catch() {
	var sight []grid.Point
	for distance := range sightLength {
		if cell := g.seeker.cell.Plus(g.seeker.step.Times(distance)); g.trees.Has(cell) {
			sight = append(sight, cell)
		}
	}
	g.story.Mark(markerSight, sight...)
	g.runners = slices.DeleteFunc(g.runners, func(runner walker) bool {
		if !slices.Contains(sight, runner.cell) {
			return false
		} else if g.trees.At(runner.cell) > 0 {
			g.story.Tell("hide", "cell", runner.cell).At(runner.cell)
			return false
		}
		g.score += g.turn
		g.story.Announce("catch", "cell", runner.cell, "points", g.turn, "score", g.score).At(runner.cell)
		g.story.Mark(markerCaught, runner.cell)
		return true
	})
}
