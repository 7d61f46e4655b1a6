package raindance

import (
	"strconv"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

const origin = 1

const (
	phaseMoved = iota
	phaseRained
	phaseCopied
	phaseFormed
)

const (
	markerDrift = iota
	markerChange
	markerBarred
)

// The clouds stay in their layer until the new ones form, as they do in programs.
var scene = frame.Scene{
	Origin: origin,
	Phases: []frame.Phase{
		phaseMoved:  {ID: "clouds-moved"},
		phaseRained: {ID: "rained"},
		phaseCopied: {ID: "water-copied"},
		phaseFormed: {ID: "clouds-formed"},
	},
	Layers: []frame.Layer{{ID: "water", Role: frame.Count}, {ID: "cloud", Role: frame.Cover}},
	Markers: []frame.Marker{
		markerDrift:  {ID: "drift", Shape: frame.Route},
		markerChange: {ID: "change", Shape: frame.Caption},
		markerBarred: {ID: "barred", Shape: frame.Rejected},
	},
}

// mostTold is how many cells of one phase get words and marks of their own.
const mostTold = 25

// A story tells a run, if anybody watches it.
type story struct {
	*problem.Story
	cells int // that the phase has dealt with
	rain  int // that has fallen in the phase
}

// tellsNext counts one more cell, and reports whether to tell of it.
func (t *story) tellsNext() bool {
	t.cells++
	return t.Story != nil && t.cells <= mostTold
}

func (t *story) show(f *field, phase int) {
	if t.Story == nil {
		return
	}
	if t.cells > mostTold {
		t.Tell("more", "count", t.cells-mostTold)
	}
	if phase != phaseMoved && max(t.cells, t.rain) > mostTold { // marks on only some of the cells would mislead
		t.Unmark()
	}
	t.sumUp(f, phase)
	t.Show(frame.Frame{Step: f.move, Phase: phase, Rows: f.size, Columns: f.size, Layers: [][]int{f.water.Cells, f.cover().Cells}})
	*t = story{Story: t.Story}
}

// cover has 1 under each cloud.
func (f *field) cover() grid.Board[int] {
	cover := grid.New[int](f.size, f.size)
	for _, cell := range f.clouds {
		cover.Set(cell, 1)
	}
	return cover
}

// sumUp tells what a phase has done as a whole.
func (t *story) sumUp(f *field, phase int) {
	switch count := len(f.clouds); {
	case f.move == 0:
		t.Tell("start", "total", grid.Sum(f.water)).At(f.clouds...)
	case phase == phaseFormed:
		t.Tell("formed", "count", count, "total", grid.Sum(f.water))
		if f.move == f.moves {
			t.Announce("finish", "total", grid.Sum(f.water))
		}
	case count == 0 && phase == phaseMoved:
		t.Announce("no-clouds/move")
	case count == 0 && phase == phaseRained:
		t.Tell("no-clouds/rain")
	case count == 0:
		t.Tell("no-clouds/copy")
	case t.rain > 0:
		t.Tell("rained", "count", t.rain, "total", grid.Sum(f.water))
	}
}

func (t *story) blows(f *field) {
	if t.Story != nil && len(f.clouds) > 0 {
		t.Tell("moved", "count", len(f.clouds), "way", f.step.Arrow(), "distance", f.distance)
	}
}

func (t *story) moves(f *field, from, to grid.Point) {
	if !t.tellsNext() {
		return
	}
	key, end := "move", from.Plus(f.step.Times(f.distance%f.size))
	if to != from.Plus(f.step.Times(f.distance)) {
		key = "move/wrap"
	}
	t.Tell(key, "from", from, "to", to).At(to)
	if end.Wrapped(f.size, f.size) != to { // a misreading has sent it elsewhere
		end = to
	}
	if t.cells == 1 && from != to { // all go the same way
		t.Mark(markerDrift, from, end)
	}
}

func (t *story) rains(cell grid.Point) {
	if t.rain++; t.Story != nil && t.rain <= mostTold {
		t.Label(markerChange, "+1", cell)
	}
}

func (t *story) copies(cell grid.Point, wet []grid.Point, gained int) {
	if !t.tellsNext() {
		return
	}
	if gained == 0 {
		t.Tell("copy/none", "cell", cell).At(cell)
		return
	}
	var names []string
	for _, other := range wet {
		names = append(names, other.Label(origin))
	}
	t.Tell("copy", "cell", cell, "wet", strings.Join(names, ", "), "gained", gained).At(cell)
	t.Label(markerChange, "+"+strconv.Itoa(gained), cell)
}

func (t *story) bars(f *field, cell grid.Point) {
	if !t.tellsNext() {
		return
	}
	key := "barred"
	if f.rainedIn.At(cell) != f.move {
		key = "barred/misread"
	}
	t.Tell(key, "cell", cell, "water", f.water.At(cell)).At(cell)
	t.Mark(markerBarred, cell)
}

func (t *story) forms(cell grid.Point, water int) {
	if t.tellsNext() {
		t.Tell("form", "cell", cell, "before", water, "after", water-cloudTakes).At(cell)
		t.Label(markerChange, strconv.Itoa(-cloudTakes), cell)
	}
}
