package artistry

import (
	"fmt"
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
)

const (
	phaseTurned = iota
	phaseScored
)

const markerQuarter = 0

// largestTold is the side of the largest picture whose pairs are each told.
const largestTold = 7

var scene = frame.Scene{
	Origin:  1,
	Phases:  []frame.Phase{phaseTurned: {ID: "turned"}, phaseScored: {ID: "scored"}},
	Layers:  []frame.Layer{{ID: "colour", Role: frame.Block}},
	Values:  []frame.Value{{ID: "total"}},
	Markers: []frame.Marker{markerQuarter: {ID: "quarter", Shape: frame.Region}},
}

func (g *gallery) show(phase int) {
	if g.story != nil {
		g.story.Show(frame.Frame{
			Step: g.step, Phase: phase, Rows: g.picture.Rows, Columns: g.picture.Columns,
			Layers: [][]int{g.picture.Cells}, Values: []int{g.total},
		})
	}
}

func (g *gallery) tellTurn() {
	for _, quarter := range g.quarters() {
		g.story.Mark(markerQuarter, quarter.Cells()...)
	}
	g.story.Tell("turn")
	g.show(phaseTurned)
}

func (g *gallery) tellPair(a, b []grid.Point, edges, harmony int) {
	if g.story != nil && g.picture.Rows <= largestTold {
		sum := fmt.Sprintf("(%d + %d) × %d × %d × %d = %d", len(a), len(b), g.picture.At(a[0]), g.picture.At(b[0]), edges, harmony)
		g.story.Tell("pair", "first", a[0], "second", b[0], "sum", sum).At(slices.Concat(a, b)...)
	}
}
