package bread

import (
	"sangeo/internal/frame"
	"sangeo/internal/grid"
)

const (
	phaseWalked = iota
	phaseArrived
	phaseEntered
)

const (
	markerMove = iota
	markerCamp
)

var scene = frame.Scene{
	Origin: 1,
	Phases: []frame.Phase{phaseWalked: {ID: "walked"}, phaseArrived: {ID: "arrived", Hidden: true}, phaseEntered: {ID: "entered"}},
	Layers: []frame.Layer{
		{ID: "town", Role: frame.Ground, Tiles: []frame.Tile{open: {Symbol: "."}, camp: {Symbol: "B", Look: frame.Place}, closed: {Symbol: "#", Look: frame.Solid}}},
		{ID: "person", Role: frame.Things, Fields: []frame.Field{{ID: "number", Role: frame.Piece}}},
		{ID: "shop", Role: frame.Count, Symbol: "s"},
	},
	Markers: []frame.Marker{markerMove: {ID: "move", Shape: frame.Route}, markerCamp: {ID: "camp", Shape: frame.Chosen}},
}

func (t *town) show(phase int) {
	if t.story == nil {
		return
	}
	var people []int
	for _, p := range t.walking {
		people = frame.AppendThing(people, p.cell, p.number)
	}
	shops := grid.New[int](t.board.Rows, t.board.Columns)
	for i, shop := range t.shops {
		shops.Set(shop, i+1)
	}
	t.story.Show(frame.Frame{Step: t.minute, Phase: phase, Rows: shops.Rows, Columns: shops.Columns, Layers: [][]int{t.board.Cells, people, shops.Cells}})
}
