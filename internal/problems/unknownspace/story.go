package unknownspace

import (
	"cmp"
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

const markerRoute = 0

var scene = frame.Scene{
	Phases: []frame.Phase{{ID: "moved"}},
	Layers: []frame.Layer{
		{ID: "space", Role: frame.Ground, Tiles: []frame.Tile{
			open: {Symbol: "."}, obstacle: {Symbol: "#", Look: frame.Solid}, machine: {Symbol: "S", Look: frame.Place},
			cube: {Symbol: "C", Look: frame.Place}, exit: {Symbol: "E", Look: frame.Place}, anomaly: {Symbol: "~", Look: frame.Danger},
			nowhere: {Symbol: "_", Look: frame.Void},
		}},
		{ID: "arrival", Role: frame.Arrival},
	},
	Markers: []frame.Marker{markerRoute: {ID: "route", Shape: frame.Chosen}},
}

// tell shows each turn until the exit is reached, or until nothing new is.
func (f *flight) tell(story *problem.Story) {
	if story == nil {
		return
	}
	answer, route := f.arrivals.At(f.goal), map[int]grid.Point{}
	for cell, goesOn := f.goal, answer != frame.NotReached; goesOn; cell, goesOn = f.before[cell] {
		route[f.arrivals.At(cell)] = cell
	}
	last, board := cmp.Or(max(answer, 0), slices.Max(f.arrivals.Cells)+1), f.Clone()
	story.Tell("start")
	for turn := 0; turn <= last && story.GoesOn(); turn++ {
		for _, cell := range grid.Find(f.closes, turn) {
			board.Set(cell, anomaly)
			story.Tell("close", "cell", cell).At(cell)
		}
		if cell, isOnRoute := route[turn]; isOnRoute {
			story.Mark(markerRoute, cell)
			if turn > 0 && f.floor.Has(cell) && !f.floor.Has(route[turn-1]) {
				story.Announce("land", "cell", cell).At(cell)
			}
		}
		switch reached := grid.Find(f.arrivals, turn); {
		case turn == answer:
			story.Announce("escape", "turn", turn).At(f.goal)
		case turn == last:
			story.Announce("trapped")
		case turn > 0:
			story.Tell("reach", "count", len(reached)).At(reached...)
		}
		story.Show(frame.Frame{Step: turn, Rows: f.Rows, Columns: f.Columns, Layers: [][]int{board.Cells, f.arrivals.Cells}})
	}
}
