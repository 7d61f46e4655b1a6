package treekill

import (
	"sangeo/internal/frame"
)

const (
	phaseGrown = iota
	phaseSpread
	phaseFaded
	phaseSprayed
)

const (
	markerCentre = iota
	markerSprayed
)

var scene = frame.Scene{
	Origin: 1,
	Phases: []frame.Phase{
		phaseGrown: {ID: "grown"}, phaseSpread: {ID: "spread"}, phaseFaded: {ID: "faded", Hidden: true}, phaseSprayed: {ID: "sprayed"},
	},
	Layers: []frame.Layer{
		{ID: "trees", Role: frame.Block, Tiles: []frame.Tile{{Symbol: "#", Look: frame.Solid, Value: wall}}},
		{ID: "spray", Role: frame.Count, Symbol: "s"},
	},
	Values:  []frame.Value{{ID: "killed"}},
	Markers: []frame.Marker{markerCentre: {ID: "centre", Shape: frame.Chosen}, markerSprayed: {ID: "sprayed", Shape: frame.Rejected}},
}

func (f *forest) show(phase int) {
	if f.story != nil {
		f.story.Show(frame.Frame{
			Step: f.year, Phase: phase, Rows: f.trees.Rows, Columns: f.trees.Columns,
			Layers: [][]int{f.trees.Cells, f.spray.Cells}, Values: []int{f.killed},
		})
	}
}
