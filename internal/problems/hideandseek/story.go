package hideandseek

import (
	"sangeo/internal/frame"
	"sangeo/internal/grid"
)

const (
	phaseFled = iota
	phaseSought
	phaseCaught
)

const (
	markerMove = iota
	markerSight
	markerCaught
)

var scene = frame.Scene{
	Origin:     1,
	Phases:     []frame.Phase{phaseFled: {ID: "fled"}, phaseSought: {ID: "sought"}, phaseCaught: {ID: "caught"}},
	Directions: grid.Compass[:],
	Layers: []frame.Layer{
		{ID: "tree", Role: frame.Cover, Symbol: "T"},
		{ID: "seeker", Role: frame.Piece, Symbol: "S"},
		{ID: "facing", Role: frame.Facing},
		{ID: "runner", Role: frame.Count, Symbol: "r"}, // no Crowd, since each program numbers their directions in its own way
	},
	Values: []frame.Value{{ID: "score"}},
	Markers: []frame.Marker{
		markerMove:   {ID: "move", Shape: frame.Route},
		markerSight:  {ID: "sight", Shape: frame.Region},
		markerCaught: {ID: "caught", Shape: frame.Rejected},
	},
}

func (g *game) show(phase int) {
	if g.story == nil {
		return
	}
	size := g.trees.Rows
	facing, runners := grid.New[int](size, size), grid.New[int](size, size)
	facing.Set(g.seeker.cell, g.seeker.step.Facing())
	for _, runner := range g.runners {
		*runners.Ref(runner.cell)++
	}
	g.story.Show(frame.Frame{
		Step: g.turn, Phase: phase, Rows: size, Columns: size, Values: []int{g.score},
		Layers: [][]int{g.trees.Cells, grid.Tally(size, size, g.seeker.cell).Cells, facing.Cells, runners.Cells},
	})
}
