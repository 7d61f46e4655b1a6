package mazerunner

import (
	"sangeo/internal/frame"
	"sangeo/internal/grid"
)

const (
	phaseWalked = iota
	phaseTurned
)

const (
	markerMove = iota
	markerSquare
)

var scene = frame.Scene{
	Origin: 1,
	Phases: []frame.Phase{phaseWalked: {ID: "walked"}, phaseTurned: {ID: "turned"}},
	Layers: []frame.Layer{
		{ID: "wall", Role: frame.Block},
		{ID: "runners", Role: frame.Count, Symbol: "R"},
		{ID: "exit", Role: frame.Mark, Symbol: "E"},
	},
	Values:  []frame.Value{{ID: "walked"}},
	Markers: []frame.Marker{markerMove: {ID: "move", Shape: frame.Route}, markerSquare: {ID: "square", Shape: frame.Region}},
}

func (m *maze) show(phase int) {
	if size := m.walls.Rows; m.story != nil {
		m.story.Show(frame.Frame{
			Step: m.second, Phase: phase, Rows: size, Columns: size, Values: []int{m.walked},
			Layers: [][]int{m.walls.Cells, grid.Tally(size, size, m.runners...).Cells, grid.Tally(size, size, m.exit).Cells},
		})
	}
}
