package treekill

import (
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

const wall = -1

// rules are the parts of the statement.
type rules struct {
	passes func(held int) bool // the spray, on to the next cell
	// withoutTrees is what a year adds when there is nothing to spray.
	withoutTrees int
}

var statement = rules{passes: func(held int) bool { return held > 0 }}

var misreadings = []problem.Edit[rules]{
	{ID: "spray-passes-empty-cells", Apply: func(r *rules) { r.passes = func(held int) bool { return held != wall } }},
	{ID: "minus-one-without-trees", Apply: func(r *rules) { r.withoutTrees = -1 }},
}

// A forest is the state of a run.
type forest struct {
	rules        rules
	story        *problem.Story
	trees, spray grid.Board[int] // the spray counts the years for which it still stops trees
	reach, lasts int
	year, killed int
}

func play(in *format.Input, r rules, story *problem.Story) problem.Prediction {
	size := in.Int("n")
	f := forest{rules: r, story: story, trees: in.Board("board"), spray: grid.New[int](size, size), reach: in.Int("k"), lasts: in.Int("c")}
	f.show(phaseSprayed)
	for f.year = 1; f.year <= in.Int("m") && story.GoesOn(); f.year++ {
		f.grow()
		f.show(phaseGrown)
		f.spread()
		f.show(phaseSpread)
		for i, years := range f.spray.Cells {
			f.spray.Cells[i] = max(years-1, 0)
		}
		f.show(phaseFaded)
		f.kill()
		f.show(phaseSprayed)
	}
	return problem.Prints(f.killed)
}

func (f *forest) grow() {
	for cell, held := range f.trees.All() {
		for _, beside := range f.trees.Neighbours(cell) {
			if held > 0 && beside > 0 {
				*f.trees.Ref(cell)++
			}
		}
	}
	f.story.Tell("grow")
}

func (f *forest) spread() {
	before, free := f.trees.Clone(), make([]grid.Point, 0, 4)
	for cell, held := range before.All() {
		free = free[:0]
		for next, beside := range before.Neighbours(cell) {
			if held > 0 && beside == 0 && f.spray.At(next) == 0 {
				free = append(free, next)
			}
		}
		for _, next := range free {
			*f.trees.Ref(next) += held / len(free)
		}
		if f.story != nil && len(free) > 0 {
			f.story.Tell("spread", "cell", cell, "trees", held, "free", len(free), "share", held/len(free)).At(free...)
		}
	}
}

// sprayFrom appends the cells that the spray covers, and counts their trees.
func (f *forest) sprayFrom(centre grid.Point, cells []grid.Point) (covered []grid.Point, trees int) {
	cells, trees = append(cells, centre), f.trees.At(centre)
	for _, step := range grid.Diagonals {
		for distance := 1; distance <= f.reach; distance++ {
			cell := centre.Plus(step.Times(distance))
			if !f.trees.Has(cell) {
				break
			}
			if held := f.trees.At(cell); held != wall {
				cells, trees = append(cells, cell), trees+held
			}
			if !f.rules.passes(f.trees.At(cell)) {
				break
			}
		}
	}
	return cells, trees
}

func (f *forest) kill() {
	var best, cells []grid.Point
	most, trees := 0, 0
	for cell, held := range f.trees.All() {
		if held <= 0 {
			continue
		}
		if cells, trees = f.sprayFrom(cell, cells[:0]); trees > most {
			best, most = slices.Clone(cells), trees
		}
	}
	if best == nil {
		f.killed += f.rules.withoutTrees
		f.story.Tell("kill/none")
		return
	}
	for _, cell := range best {
		f.trees.Set(cell, 0)
		f.spray.Set(cell, f.lasts)
	}
	f.killed += most
	f.story.Announce("kill", "cell", best[0], "trees", most, "total", f.killed).At(best...)
	f.story.Mark(markerCentre, best[0])
	f.story.Mark(markerSprayed, best[1:]...)
}
