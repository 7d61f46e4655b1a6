package turrets

import (
	"sangeo/internal/frame"
	"sangeo/internal/grid"
)

const (
	phaseChosen = iota
	phaseAttacked
	phaseRepaired
)

const (
	markerAttacker = iota
	markerTarget
	markerGrazed
	markerLaser
)

var scene = frame.Scene{
	Origin: 1,
	Phases: []frame.Phase{phaseChosen: {ID: "chosen"}, phaseAttacked: {ID: "attacked"}, phaseRepaired: {ID: "repaired"}},
	Layers: []frame.Layer{{ID: "power", Role: frame.Count}, {ID: "last-attack", Role: frame.Count, Hidden: true}},
	Markers: []frame.Marker{
		markerAttacker: {ID: "attacker", Shape: frame.Chosen},
		markerTarget:   {ID: "target", Shape: frame.Rejected},
		markerGrazed:   {ID: "grazed", Shape: frame.Candidate},
		markerLaser:    {ID: "laser", Shape: frame.Route},
	},
}

func (b *battle) show(phase int) {
	if b.story != nil {
		b.story.Show(frame.Frame{Step: b.turn, Phase: phase, Rows: b.power.Rows, Columns: b.power.Columns, Layers: [][]int{b.power.Cells, b.lastAttack.Cells}})
	}
}

func (b *battle) tellChoice(attacker, target grid.Point) {
	b.story.Tell("choose", "attacker", attacker, "power", b.power.At(attacker), "target", target).At(attacker, target)
	b.story.Mark(markerAttacker, attacker)
	b.story.Mark(markerTarget, target)
	b.show(phaseChosen)
}
