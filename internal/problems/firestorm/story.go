package firestorm

import (
	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

const (
	phaseTurned = iota
	phaseMelted
)

const (
	markerBlock = iota
	markerTurn
	markerMelted
	markerLump
)

var scene = frame.Scene{
	Phases: []frame.Phase{phaseTurned: {ID: "turned"}, phaseMelted: {ID: "melted"}},
	Layers: []frame.Layer{{ID: "ice", Role: frame.Count}},
	Markers: []frame.Marker{
		markerBlock:  {ID: "block", Shape: frame.Region},
		markerTurn:   {ID: "turn", Shape: frame.Route},
		markerMelted: {ID: "melted", Shape: frame.Caption},
		markerLump:   {ID: "lump", Shape: frame.Chosen},
	},
}

// Past these counts, a frame outlines only the first block and tells of only the first cells.
const mostBlocksMarked, mostMeltsTold = 16, 64

// A story tells a run, if anybody watches it.
type story struct {
	*problem.Story
	melted int // how many cells, in this phase
}

func (t *story) show(s *storm, phase int) {
	if t.Story == nil {
		return
	}
	if t.melted > mostMeltsTold { // marks on only some of the cells would mislead
		t.Unmark()
	}
	switch {
	case s.casts == 0:
		t.Tell("start", "side", s.ice.Rows, "total", grid.Sum(s.ice))
	case t.melted > 0:
		t.Tell("melted", "count", t.melted, "total", grid.Sum(s.ice))
	case phase == phaseMelted:
		t.Tell("melted/none")
	}
	if phase == phaseMelted && s.casts == len(s.levels) {
		t.finish(s)
	}
	t.Show(frame.Frame{Step: s.casts, Phase: phase, Rows: s.ice.Rows, Columns: s.ice.Columns, Layers: [][]int{s.ice.Cells}})
	*t = story{Story: t.Story}
}

func (t *story) turns(s *storm, side int) {
	if t.Story == nil {
		return
	}
	if side == 1 {
		t.Tell("turn/none")
		return
	}
	across, from := s.ice.Rows/side, grid.Point{}
	to := s.rules.place(from, side)
	t.Tell("turn", "level", s.level(), "count", across*across, "side", side, "from", from, "to", to).At(to)
	for block := range across * across {
		if block > 0 && across*across > mostBlocksMarked {
			break
		}
		corner := grid.PointAt(block, across).Times(side)
		cells := make([]grid.Point, side*side)
		for i := range cells {
			cells[i] = corner.Plus(grid.PointAt(i, side))
		}
		t.Mark(markerBlock, cells...)
		t.Mark(markerTurn, corner, corner.Plus(to))
	}
}

func (t *story) melts(cell grid.Point, amount, icy int) {
	if t.Story == nil {
		return
	}
	if t.melted++; t.melted > mostMeltsTold {
		return
	}
	t.Label(markerMelted, "-1", cell)
	if amount == 1 {
		t.Announce("melt/away", "cell", cell, "icy", icy).At(cell)
	} else {
		t.Tell("melt", "cell", cell, "icy", icy, "before", amount, "after", amount-1).At(cell)
	}
}

func (t *story) finish(s *storm) {
	best := s.rules.bestLump(s.ice)
	if best.cells == nil {
		t.Announce("finish/none")
		return
	}
	t.Mark(markerLump, best.cells...)
	t.Announce("finish", "total", grid.Sum(s.ice), "count", len(best.cells), "cell", best.cells[0]).At(best.cells[0])
}
