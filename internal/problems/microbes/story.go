package microbes

import (
	"sangeo/internal/frame"
	"sangeo/internal/grid"
)

const (
	phaseMoved = iota
	phaseMerged
)

const markerMerge = 0

var scene = frame.Scene{
	Phases:     []frame.Phase{phaseMoved: {ID: "moved"}, phaseMerged: {ID: "merged"}},
	Directions: grid.Sides[:],
	Layers: []frame.Layer{
		{ID: "dish", Role: frame.Ground, Tiles: []frame.Tile{{Symbol: "."}, {Symbol: "~", Look: frame.Danger}}},
		{ID: "colony", Role: frame.Things, Fields: []frame.Field{{ID: "size", Role: frame.Count}, {ID: "direction", Role: frame.Facing}}},
	},
	Values:  []frame.Value{{ID: "total"}},
	Markers: []frame.Marker{markerMerge: {ID: "merge", Shape: frame.Chosen}},
}

func (d *dish) show(phase int) {
	if d.story == nil {
		return
	}
	edge := grid.New[int](d.side, d.side)
	for cell := range edge.All() {
		if d.isEdge(cell) {
			edge.Set(cell, 1)
		}
	}
	var colonies []int
	for _, c := range d.colonies {
		colonies = frame.AppendThing(colonies, c.cell, c.size, c.direction+1)
	}
	d.story.Show(frame.Frame{Step: d.hour, Phase: phase, Rows: d.side, Columns: d.side, Layers: [][]int{edge.Cells, colonies}, Values: []int{total(d.colonies)}})
}
