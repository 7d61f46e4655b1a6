package ruins

import (
	"sangeo/internal/frame"
)

const (
	phaseTurned = iota
	phaseRefilled
	phaseSettled
)

const (
	markerSquare = iota
	markerRelic
	markerNew
)

var scene = frame.Scene{
	Origin: 1,
	Phases: []frame.Phase{phaseTurned: {ID: "turned"}, phaseRefilled: {ID: "refilled", Repeats: true}, phaseSettled: {ID: "settled"}},
	Layers: []frame.Layer{{ID: "piece", Role: frame.Block}},
	Values: []frame.Value{{ID: "used"}},
	Markers: []frame.Marker{
		markerSquare: {ID: "square", Shape: frame.Region},
		markerRelic:  {ID: "relic", Shape: frame.Rejected},
		markerNew:    {ID: "new", Shape: frame.Candidate},
	},
}

func (d *dig) show(turn, phase int) {
	if d.story != nil {
		d.story.Show(frame.Frame{Step: turn, Phase: phase, Rows: d.site.Rows, Columns: d.site.Columns, Layers: [][]int{d.site.Cells}, Values: []int{d.used}})
	}
}
