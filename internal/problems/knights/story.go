package knights

import (
	"sangeo/internal/frame"
	"sangeo/internal/grid"
)

const (
	markerMove = iota
	markerTrap
)

var scene = frame.Scene{
	Origin: 1,
	Phases: []frame.Phase{{ID: "pushed"}},
	Layers: []frame.Layer{
		{ID: "board", Role: frame.Ground, Tiles: []frame.Tile{bare: {Symbol: "."}, trap: {Symbol: "^", Look: frame.Danger}, wall: {Symbol: "#", Look: frame.Solid}}},
		{ID: "knight", Role: frame.Piece},
		{ID: "health", Role: frame.Count, Symbol: "h"},
	},
	Values:  []frame.Value{{ID: "damage"}},
	Markers: []frame.Marker{markerMove: {ID: "move", Shape: frame.Route}, markerTrap: {ID: "trap", Shape: frame.Candidate}},
}

func (d *duel) show() {
	if d.story == nil {
		return
	}
	size := d.board.Rows
	numbers, health := grid.New[int](size, size), grid.New[int](size, size)
	for _, k := range d.knights {
		if !k.stands() {
			continue
		}
		health.Set(k.Corner, k.health-k.damage)
		for _, cell := range k.Cells() {
			numbers.Set(cell, k.number)
		}
	}
	d.story.Show(frame.Frame{
		Step: d.order, Rows: size, Columns: size, Layers: [][]int{d.board.Cells, numbers.Cells, health.Cells}, Values: []int{d.survivorsDamage()},
	})
}
