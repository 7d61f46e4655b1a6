package sharktornado

import (
	"strconv"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

const (
	markerMove = iota
	markerShare
	markerRemainder
)

var scene = frame.Scene{
	Origin: origin,
	Phases: []frame.Phase{{ID: "scattered"}},
	Layers: []frame.Layer{{ID: "sand", Role: frame.Count}, {ID: "tornado", Role: frame.Piece, Symbol: "T"}},
	Values: []frame.Value{{ID: "lost"}},
	Markers: []frame.Marker{
		markerMove:      {ID: "move", Shape: frame.Route},
		markerShare:     {ID: "share", Shape: frame.Candidate},
		markerRemainder: {ID: "remainder", Shape: frame.Chosen},
	},
}

// A run has as many moves as cells, so a larger board's frames hold less.
const (
	windowSide = 11 // past this side, only the part around the tornado
	wordySide  = 51 // past this side, a share that has a label gets no sentence
)

// A story tells a run, if anybody watches it.
type story struct {
	*problem.Story
	tornado grid.Board[int] // blank between frames
}

func (t *story) begins(d *desert) {
	if t.Story != nil {
		t.tornado = grid.New[int](d.sand.Rows, d.sand.Columns)
		t.Tell("start", "cell", d.tornado).At(d.tornado)
		t.show(d)
	}
}

func (t *story) show(d *desert) {
	if t.Story == nil {
		return
	}
	if d.move == d.moves {
		t.Announce("finish", "total", d.lost)
	}
	t.tornado.Set(d.tornado, 1)
	t.Show(scene.Crop(frame.Frame{
		Step: d.move, Rows: d.sand.Rows, Columns: d.sand.Columns,
		Layers: [][]int{d.sand.Cells, t.tornado.Cells}, Values: []int{d.lost},
	}, d.tornado, windowSide))
	t.tornado.Set(d.tornado, 0)
}

func (t *story) enters(d *desert, step grid.Point) {
	if t.Story == nil {
		return
	}
	if lifted := d.sand.At(d.tornado); lifted > 0 {
		t.Tell("move", "way", step.Arrow(), "cell", d.tornado, "amount", lifted).At(d.tornado)
	} else {
		t.Tell("move/bare", "way", step.Arrow(), "cell", d.tornado).At(d.tornado)
	}
	t.Mark(markerMove, d.tornado.Minus(step), d.tornado)
}

func (t *story) shares(d *desert, s share, cell grid.Point, amount int) {
	switch {
	case t.Story == nil, amount == 0:
	case d.sand.Has(cell):
		if d.sand.Rows <= wordySide {
			t.Tell("share", "percent", s.percent, "amount", amount, "cell", cell).At(cell)
		}
		t.Label(markerShare, "+"+strconv.Itoa(amount), cell)
	default:
		t.Tell("share/lost", "percent", s.percent, "amount", amount)
	}
}

// leaves tells of the remainder, and of all that the move loses.
func (t *story) leaves(d *desert, g gust, ahead grid.Point, rest int) {
	if t.Story == nil || g.lifted == 0 {
		return
	}
	lost := g.lost
	if g.facesOut {
		lost += rest
		t.Tell("remainder/lost", "shared", g.shared, "amount", rest)
	} else {
		t.Tell("remainder", "shared", g.shared, "amount", rest, "cell", ahead).At(ahead)
		t.Label(markerRemainder, "+"+strconv.Itoa(rest), ahead)
	}
	if lost > 0 {
		t.Announce("loss", "cell", d.tornado, "amount", lost, "total", d.lost+lost).At(d.tornado)
	}
}
