package adultshark

import (
	"sangeo/internal/frame"
	"sangeo/internal/problem"
)

const (
	phaseMoved = iota
	phaseWeakened
	phaseMarked
)

var scene = frame.Scene{
	Origin:     1,
	Directions: steps[:],
	Phases: []frame.Phase{
		phaseMoved:    {ID: "moved", Hidden: true},
		phaseWeakened: {ID: "weakened", Hidden: true},
		phaseMarked:   {ID: "marked"},
	},
	Layers: []frame.Layer{
		{ID: "sharks", Role: frame.Piece},
		{ID: "facing", Role: frame.Facing},
		{ID: "scent-owner", Role: frame.Owner},
		{ID: "scent-strength", Role: frame.Timer},
	},
}

// A story tells a run, if anybody watches it.
type story struct{ *problem.Story }

func (s story) show(o *ocean, phase int) {
	if s.Story == nil {
		return
	}
	size, cells := o.board.Rows, len(o.board.Cells)
	sharks, facings, owners, strengths := make([]int, cells), make([]int, cells), make([]int, cells), make([]int, cells)
	for _, shark := range o.swimmers {
		at := shark.cell.Index(size)
		sharks[at], facings[at] = shark.number, int(shark.facing)+1
	}
	for at, scent := range o.scents.Cells {
		if scent.strength > 0 {
			owners[at], strengths[at] = scent.owner, scent.strength
		}
	}
	s.Show(frame.Frame{Step: o.second, Phase: phase, Rows: size, Columns: size, Layers: [][]int{sharks, facings, owners, strengths}})
}

func (s story) begins(o *ocean) {
	if s.Story != nil {
		s.Tell("start", "strength", o.scents.At(o.swimmers[0].cell).strength)
		s.show(o, phaseMarked)
	}
}

func (s story) moves(o *ocean, shark swimmer, way direction, found bool) {
	if s.Story == nil {
		return
	}
	words := [4]string{up: "up", down: "down", left: "left", right: "right"}
	to := shark.cell.Plus(steps[way])
	switch _, anyFree := o.firstWay(shark, plainOrder, isFree); {
	case !found:
		s.Announce("stuck", "shark", shark.number, "cell", shark.cell).At(shark.cell)
	case isFree(o.scents.At(to)):
		s.Tell("move", "shark", shark.number, "facing", s.Word(words[shark.facing]), "way", s.Word(words[way]), "cell", to).At(to)
	case anyFree:
		s.Tell("return/by-choice", "shark", shark.number, "cell", to).At(to)
	default:
		s.Tell("return", "shark", shark.number, "cell", to).At(to)
	}
}

func (s story) meet(o *ocean) {
	if s.Story == nil {
		return
	}
	for _, shark := range o.swimmers {
		if keeper := o.keepers.At(shark.cell); keeper != shark.number {
			s.Announce("meet", "keeper", keeper, "leaver", shark.number, "cell", shark.cell).At(shark.cell)
		}
	}
}

func (s story) secondEnds(o *ocean) {
	switch {
	case s.Story == nil:
	case len(o.swimmers) == 1:
		s.Announce("finish", "shark", o.swimmers[0].number, "second", o.second).At(o.swimmers[0].cell)
	case o.second == o.rules.lastSecond:
		s.Announce("time-up", "count", len(o.swimmers), "second", o.second)
	}
	s.show(o, phaseMarked)
}
