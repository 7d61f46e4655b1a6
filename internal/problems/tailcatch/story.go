package tailcatch

import (
	"sangeo/internal/frame"
)

const (
	phaseMoved = iota
	phaseThrown
)

const (
	markerBall = iota
	markerHit
)

var scene = frame.Scene{
	Origin:  1,
	Phases:  []frame.Phase{phaseMoved: {ID: "moved"}, phaseThrown: {ID: "thrown"}},
	Layers:  []frame.Layer{{ID: "team", Role: frame.Block, Tiles: []frame.Tile{{Symbol: "+", Look: frame.Place, Value: track}}}},
	Values:  []frame.Value{{ID: "score"}},
	Markers: []frame.Marker{markerBall: {ID: "ball", Shape: frame.Route}, markerHit: {ID: "hit", Shape: frame.Chosen}},
}

func (g *game) show(phase int) {
	if g.story != nil {
		g.story.Show(frame.Frame{
			Step: g.round, Phase: phase, Rows: g.size, Columns: g.size,
			Layers: [][]int{boardOf(g.size, g.teams).Cells}, Values: []int{g.score},
		})
	}
}
