package fishingking

import (
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

const (
	phaseCaught = iota
	phaseMoved
	phaseEaten
)

const (
	markerColumn = iota
	markerCaught
	markerRoute
	markerMeal
)

var scene = frame.Scene{
	Origin:     origin,
	Directions: directions[:],
	Phases:     []frame.Phase{phaseCaught: {ID: "caught"}, phaseMoved: {ID: "moved"}, phaseEaten: {ID: "eaten"}},
	Layers: []frame.Layer{
		{ID: "sharks", Role: frame.Things, Fields: []frame.Field{
			{ID: "size", Role: frame.Piece}, {ID: "direction", Role: frame.Facing}, {ID: "speed", Role: frame.Count, Symbol: "s"},
		}},
		{ID: "sizes", Role: frame.Count, Hidden: true},
	},
	Values: []frame.Value{{ID: "total"}},
	Markers: []frame.Marker{
		markerColumn: {ID: "column", Shape: frame.Region},
		markerCaught: {ID: "caught", Shape: frame.Chosen},
		markerRoute:  {ID: "route", Shape: frame.Route},
		markerMeal:   {ID: "meal", Shape: frame.Rejected},
	},
}

// mostTold is how many moves, or meals, one frame tells and marks.
const mostTold = 30

// A story tells a run, if anybody watches it.
type story struct {
	*problem.Story
	moves, meals int

	// Of the shark that is swimming.
	steps int
	way   grid.Point
	turns []grid.Point
}

func (t *story) show(p *pool, phase int) {
	if t.Story == nil {
		return
	}
	t.sumUp(p, phase)
	sharks, sizes := make([]int, 0, 5*len(p.sharks)), grid.New[int](p.cells.Rows, p.cells.Columns)
	for _, s := range p.sharks {
		sharks = frame.AppendThing(sharks, s.cell, s.size, slices.Index(directions[:], s.step)+1, s.speed)
		sizes.Set(s.cell, max(sizes.At(s.cell), s.size))
	}
	t.Show(frame.Frame{
		Step: p.second, Phase: phase, Rows: sizes.Rows, Columns: sizes.Columns,
		Layers: [][]int{sharks, sizes.Cells}, Values: []int{p.total},
	})
	*t = story{Story: t.Story}
}

// sumUp tells what a phase has done as a whole.
func (t *story) sumUp(p *pool, phase int) {
	if t.moves > mostTold {
		t.Tell("more-moves", "count", t.moves-mostTold)
	}
	if t.meals > mostTold {
		t.Tell("more-meals", "count", t.meals-mostTold)
	}
	switch {
	case p.second == 0:
		t.Tell("start", "count", len(p.sharks))
	case phase == phaseCaught:
		column := make([]grid.Point, p.cells.Rows)
		for row := range column {
			column[row] = grid.Point{Row: row, Column: p.second - 1}
		}
		if t.Mark(markerColumn, column...); !t.Told("catch") {
			t.Tell("no-catch", "column", p.second)
		}
	case phase == phaseEaten && t.meals == 0:
		t.Tell("no-meal")
	}
	if phase == phaseEaten && p.second == p.cells.Columns {
		t.Announce("finish", "total", p.total)
	}
}

func (t *story) catches(s shark, total int) {
	if t.Story != nil {
		t.Announce("catch", "size", s.size, "cell", s.cell, "total", total).At(s.cell)
		t.Label(markerCaught, "+"+strconv.Itoa(s.size), s.cell)
	}
}

func (t *story) tellsMove() bool { return t.Story != nil && t.moves < mostTold }

func (t *story) setsOut(s shark, steps, lap, left int) {
	if !t.tellsMove() {
		return
	}
	if t.steps, t.way, t.turns = left, s.step, nil; left < steps {
		t.Tell("laps", "size", s.size, "steps", steps, "lap", lap, "left", left).At(s.cell)
	}
}

func (t *story) turnsAt(cell grid.Point) {
	if t.tellsMove() {
		t.turns = append(t.turns, cell)
	}
}

func (t *story) swam(s shark) {
	if t.tellsMove() {
		t.tellMove(s)
	}
	t.moves++
}

func (t *story) tellMove(s shark) {
	if t.steps == 0 {
		t.Tell("still", "size", s.size, "cell", s.cell).At(s.cell)
		return
	}
	t.Mark(markerRoute, slices.Compact(slices.Concat([]grid.Point{s.from}, t.turns, []grid.Point{s.cell}))...)
	key, move := "move", []any{"size", s.size, "steps", t.steps, "from", s.from, "way", t.way.Arrow(), "to", s.cell}
	switch len(t.turns) {
	case 1:
		key, move = "bounce", append(move, "edge", t.turns[0], "facing", s.step.Arrow())
	case 2:
		key, move = "bounce/twice", append(move, "edge", t.turns[0], "other", t.turns[1], "facing", s.step.Arrow())
	}
	t.Tell(key, move...).At(s.from, s.cell)
}

func (t *story) eats(survivor shark, here []shark) {
	if t.meals++; t.Story == nil || t.meals > mostTold {
		return
	}
	var size int // the survivor's, before the meal
	var eaten []string
	for _, s := range here {
		if s.number == survivor.number {
			size = s.size
		} else {
			eaten = append(eaten, strconv.Itoa(s.size))
		}
	}
	t.Announce("eat", "size", size, "eaten", strings.Join(eaten, ", "), "cell", survivor.cell).At(survivor.cell)
	t.Mark(markerMeal, survivor.cell)
}
