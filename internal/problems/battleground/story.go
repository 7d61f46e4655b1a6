package battleground

import (
	"fmt"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
)

const (
	phaseMoved = iota
	phaseEnded
)

const (
	markerMove = iota
	markerFight
)

var scene = frame.Scene{
	Origin:     1,
	Phases:     []frame.Phase{phaseMoved: {ID: "moved", Repeats: true}, phaseEnded: {ID: "ended"}},
	Directions: grid.Compass[:],
	Layers: []frame.Layer{
		{ID: "player", Role: frame.Things, Fields: []frame.Field{
			{ID: "number", Role: frame.Piece},
			{ID: "facing", Role: frame.Facing},
			{ID: "gun", Role: frame.Count, Symbol: "g"},
			{ID: "points", Role: frame.Count, Symbol: "p"},
		}},
		{ID: "best-gun", Role: frame.Count, Symbol: "G"},
	},
	Markers: []frame.Marker{markerMove: {ID: "move", Shape: frame.Route}, markerFight: {ID: "fight", Shape: frame.Chosen}},
}

func (f *field) show(phase int) {
	if f.story == nil {
		return
	}
	var players []int
	for _, p := range f.players {
		players = frame.AppendThing(players, p.cell, p.number, p.step.Facing(), p.gun, p.points)
	}
	best := make([]int, len(f.guns.Cells))
	for i, pile := range f.guns.Cells {
		if len(pile) > 0 {
			best[i] = pile[len(pile)-1]
		}
	}
	f.story.Show(frame.Frame{Step: f.round, Phase: phase, Rows: f.guns.Rows, Columns: f.guns.Columns, Layers: [][]int{players, best}})
}

func (f *field) tellFight(winner, loser *player) {
	if f.story == nil {
		return
	}
	event := "fight"
	if winner.power() == loser.power() {
		event = "fight/tie"
	}
	sum := func(p *player) string { return fmt.Sprint(p.skill, " + ", p.gun) }
	f.story.Announce(event, "winner", winner.number, "wins", sum(winner), "loser", loser.number, "loses", sum(loser),
		"points", winner.power()-loser.power()).At(winner.cell)
	f.story.Mark(markerFight, winner.cell)
}
