package medusa

import (
	"sangeo/internal/frame"
	"sangeo/internal/grid"
)

const (
	phaseWalked = iota
	phaseLooked
	phaseClosed
)

const markerMove = 0

// mostTold is how many warriors may each have their moves told. More arrows would hide the board.
const mostTold = 30

var scene = frame.Scene{
	Phases: []frame.Phase{phaseWalked: {ID: "walked"}, phaseLooked: {ID: "looked"}, phaseClosed: {ID: "closed"}},
	Layers: []frame.Layer{
		{ID: "town", Role: frame.Ground, Tiles: []frame.Tile{{Symbol: "."}, {Symbol: "#", Look: frame.Solid}}},
		{ID: "park", Role: frame.Mark, Symbol: "P"},
		{ID: "medusa", Role: frame.Piece, Symbol: "M"},
		{ID: "warriors", Role: frame.Count, Symbol: "w"},
		{ID: "sight", Role: frame.Cover, Symbol: "*"},
	},
	Markers: []frame.Marker{markerMove: {ID: "move", Shape: frame.Route}},
}

func (w *walk) show(phase int) {
	if w.story == nil {
		return
	}
	tally := func(cells ...grid.Point) []int { return grid.Tally(w.town.Rows, w.town.Columns, cells...).Cells }
	w.story.Show(frame.Frame{
		Step: w.turn, Phase: phase, Rows: w.town.Rows, Columns: w.town.Columns,
		Layers: [][]int{w.town.Cells, tally(w.park), tally(w.medusa), tally(w.warriors...), w.sight.Cells},
	})
}
