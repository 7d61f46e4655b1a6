package rudolph

import (
	"sangeo/internal/frame"
	"sangeo/internal/grid"
)

const (
	phaseCharged = iota
	phaseApproached
	phaseScored
)

const (
	markerMove = iota
	markerCrash
)

var scene = frame.Scene{
	Origin: 1,
	Phases: []frame.Phase{phaseCharged: {ID: "charged"}, phaseApproached: {ID: "approached"}, phaseScored: {ID: "scored"}},
	Layers: []frame.Layer{
		{ID: "santa", Role: frame.Things, Fields: []frame.Field{{ID: "number", Role: frame.Piece}, {ID: "score", Role: frame.Count, Symbol: "p"}}},
		{ID: "rudolph", Role: frame.Piece, Symbol: "R"},
	},
	Markers: []frame.Marker{markerMove: {ID: "move", Shape: frame.Route}, markerCrash: {ID: "crash", Shape: frame.Chosen}},
}

func (g *game) show(phase int) {
	if g.story == nil {
		return
	}
	var santas []int
	for _, s := range g.santas {
		santas = frame.AppendThing(santas, s.cell, s.number, s.score)
	}
	g.story.Show(frame.Frame{
		Step: g.turn, Phase: phase, Rows: g.size, Columns: g.size, Layers: [][]int{santas, grid.Tally(g.size, g.size, g.rudolph).Cells},
	})
}
