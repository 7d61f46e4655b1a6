package sharkfireball

import (
	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

const (
	phaseMoved = iota
	phaseSplit
)

const (
	markerRoute = iota
	markerSplit
	markerGone
)

var scene = frame.Scene{
	Origin:     origin,
	Directions: directions[:],
	Phases:     []frame.Phase{phaseMoved: {ID: "moved"}, phaseSplit: {ID: "split"}},
	Layers: []frame.Layer{
		{ID: "fireballs", Role: frame.Things, Fields: []frame.Field{
			{ID: "mass", Role: frame.Count}, {ID: "direction", Role: frame.Facing}, {ID: "speed", Role: frame.Count, Symbol: "s"},
		}},
		{ID: "counts", Role: frame.Count, Hidden: true},
	},
	Values: []frame.Value{{ID: "total"}},
	Markers: []frame.Marker{
		markerRoute: {ID: "route", Shape: frame.Route},
		markerSplit: {ID: "split", Shape: frame.Chosen},
		markerGone:  {ID: "gone", Shape: frame.Rejected},
	},
}

const (
	mostTold  = 30 // flights, or meetings, in one frame
	mostDrawn = 12 // more routes than this would hide the fireballs, so none is drawn
)

// A story tells a run, if anybody watches it.
type story struct {
	*problem.Story
	count int // of the flights or meetings since the last frame
}

func (t *story) show(s *sky, phase int) {
	if t.Story == nil {
		return
	}
	balls, counts, total := make([]int, 0, 5*len(s.balls)), grid.New[int](s.size, s.size), totalsOf(s.balls).mass
	for _, f := range s.balls {
		balls = frame.AppendThing(balls, f.cell, f.mass, f.direction+1, f.speed)
		*counts.Ref(f.cell)++
	}
	t.sumUp(s, phase, total)
	t.Show(frame.Frame{
		Step: s.round, Phase: phase, Rows: s.size, Columns: s.size,
		Layers: [][]int{balls, counts.Cells}, Values: []int{total},
	})
	*t = story{Story: t.Story}
}

// sumUp tells what a phase has done as a whole.
func (t *story) sumUp(s *sky, phase, total int) {
	switch {
	case s.round == 0:
		t.Tell("start", "count", len(s.balls), "total", total)
	case t.count > mostTold && phase == phaseMoved:
		t.Tell("more-moves", "count", t.count-mostTold)
	case t.count > mostTold:
		t.Tell("more-meetings", "count", t.count-mostTold)
	case t.count == 0 && phase == phaseSplit:
		t.Tell("no-meeting")
	}
	if phase == phaseSplit && s.round == s.rounds {
		t.Announce("finish", "total", total)
	}
}

// tellsOneMore counts a flight or a meeting, and reports whether to tell it.
func (t *story) tellsOneMore() bool {
	t.count++
	return t.Story != nil && t.count <= mostTold
}

func (t *story) flies(s *sky, f, after fireball, lives bool) {
	if !t.tellsOneMore() {
		return
	}
	step := directions[f.direction]
	flight := []any{"mass", f.mass, "from", f.cell, "speed", f.speed, "way", step.Arrow()}
	if !lives {
		t.Announce("leave", flight...).At(f.cell)
		t.Mark(markerGone, f.cell)
		return
	}
	key, end := "move", f.cell.Plus(step.Times(f.speed%s.size))
	if !f.unwrapped().Inside(s.size, s.size) {
		key = "move/wrapping"
	}
	t.Tell(key, append(flight, "to", after.cell)...).At(f.cell, after.cell)
	if end.Wrapped(s.size, s.size) != after.cell { // under a misreading
		end = after.cell
	}
	if end != f.cell && len(s.balls) <= mostDrawn {
		t.Mark(markerRoute, f.cell, end)
	}
}

func (t *story) splits(cell grid.Point, met totals, pieces []fireball) {
	if !t.tellsOneMore() {
		return
	}
	if len(pieces) == 0 {
		t.Announce("vanish", "cell", cell, "count", met.count, "total", met.mass).At(cell)
		t.Mark(markerGone, cell)
		return
	}
	t.Announce("split", "cell", cell, "count", met.count, "masses", met.mass, "speeds", met.speed, "mass", pieces[0].mass, "speed", pieces[0].speed).At(cell)
	parity := "mixed"
	switch met.odd {
	case 0:
		parity = "even"
	case met.count:
		parity = "odd"
	}
	ways := ""
	for _, piece := range pieces {
		ways += directions[piece.direction].Arrow()
	}
	t.Tell("directions", "cell", cell, "parity", t.Word(parity), "ways", ways).At(cell)
	t.Mark(markerSplit, cell)
}

func (t *story) loses(f fireball) {
	if t.tellsOneMore() {
		t.Announce("lose", "mass", f.mass, "cell", f.cell).At(f.cell)
		t.Mark(markerGone, f.cell)
	}
}
