package magicforest

import (
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// rules are the parts of the statement.
type rules struct {
	highestRow int // of a centre that counts as inside
}

var statement = rules{highestRow: 1}

var misreadings = []problem.Edit[rules]{
	{ID: "top-arm-may-stick-out", Apply: func(r *rules) { r.highestRow = 0 }},
}

type golem struct{ centre, exit grid.Point } // the exit is a step from the centre

// cells has the centre first.
func (g golem) cells() [5]grid.Point {
	return [5]grid.Point{g.centre, g.centre.Plus(grid.Up), g.centre.Plus(grid.Right), g.centre.Plus(grid.Down), g.centre.Plus(grid.Left)}
}

// A forest is the state of a run.
type forest struct {
	story       *problem.Story
	owners      grid.Board[int] // the number of the golem on each cell
	golems      map[int]golem
	turn, total int
}

func play(in *format.Input, r rules, story *problem.Story) problem.Prediction {
	f := forest{story: story, owners: grid.New[int](in.Int("R"), in.Int("C")), golems: map[int]golem{}}
	f.show()
	for f.turn = 1; f.turn <= in.Int("K") && story.GoesOn(); f.turn++ {
		g := f.descend(golem{grid.Point{Row: -2, Column: in.Ints("c")[f.turn-1] - 1}, grid.Compass[in.Ints("d")[f.turn-1]]})
		if g.centre.Row < r.highestRow {
			clear(f.owners.Cells)
			clear(f.golems)
			story.Announce("clear", "golem", f.turn)
		} else {
			f.settle(g)
		}
		f.show()
	}
	return problem.Prints(f.total)
}

// fits lets a golem be above the forest, but not beside or below it.
func (f *forest) fits(centre grid.Point) bool {
	for _, cell := range (golem{centre: centre}).cells() {
		if cell.Column < 0 || cell.Column >= f.owners.Columns || cell.Row >= f.owners.Rows || cell.Row >= 0 && f.owners.At(cell) > 0 {
			return false
		}
	}
	return true
}

func (f *forest) descend(g golem) golem {
	rolls := func(side grid.Point) bool {
		return f.fits(g.centre.Plus(side)) && f.fits(g.centre.Plus(side).Plus(grid.Down))
	}
	for {
		switch {
		case f.fits(g.centre.Plus(grid.Down)):
			g.centre = g.centre.Plus(grid.Down)
		case rolls(grid.Left):
			g = golem{g.centre.Plus(grid.DownLeft), g.exit.TurnedRight().Back()}
			f.story.Tell("roll/west", "column", g.centre.Column+1, "exit", g.exit.Arrow())
		case rolls(grid.Right):
			g = golem{g.centre.Plus(grid.DownRight), g.exit.TurnedRight()}
			f.story.Tell("roll/east", "column", g.centre.Column+1, "exit", g.exit.Arrow())
		default:
			return g
		}
	}
}

func (f *forest) settle(g golem) {
	f.golems[f.turn] = g
	for _, cell := range g.cells() {
		if f.owners.Has(cell) {
			f.owners.Set(cell, f.turn)
		}
	}
	f.story.Tell("settle", "golem", f.turn, "cell", g.centre, "exit", g.exit.Arrow()).At(g.centre)
	reached, lowest := []int{f.turn}, g.centre
	for i := 0; i < len(reached); i++ {
		here := f.golems[reached[i]]
		if here.centre.Row > lowest.Row {
			lowest = here.centre
		}
		for _, owner := range f.owners.Neighbours(here.centre.Plus(here.exit)) {
			if owner > 0 && !slices.Contains(reached, owner) {
				reached = append(reached, owner)
			}
		}
	}
	end := lowest.Plus(grid.Down)
	f.total += end.Row + 1
	f.story.Announce("walk", "cell", end, "golem", f.owners.At(end), "row", end.Row+1, "total", f.total).At(end)
	f.story.Mark(markerSpirit, end)
}
