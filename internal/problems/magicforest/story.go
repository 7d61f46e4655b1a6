package magicforest

import (
	"sangeo/internal/frame"
	"sangeo/internal/grid"
)

const markerSpirit = 0

var scene = frame.Scene{
	Origin:  1,
	Phases:  []frame.Phase{{ID: "settled"}},
	Layers:  []frame.Layer{{ID: "golem", Role: frame.Block}, {ID: "exit", Role: frame.Cover, Symbol: "E"}},
	Values:  []frame.Value{{ID: "total"}},
	Markers: []frame.Marker{markerSpirit: {ID: "spirit", Shape: frame.Chosen}},
}

func (f *forest) show() {
	if f.story == nil {
		return
	}
	exits := grid.New[int](f.owners.Rows, f.owners.Columns)
	for _, g := range f.golems {
		if exit := g.centre.Plus(g.exit); exits.Has(exit) {
			exits.Set(exit, 1)
		}
	}
	f.story.Show(frame.Frame{Step: f.turn, Rows: exits.Rows, Columns: exits.Columns, Layers: [][]int{f.owners.Cells, exits.Cells}, Values: []int{f.total}})
}
