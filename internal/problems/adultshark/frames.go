package adultshark

import (
	"sangeo/internal/frame"
	"sangeo/internal/text"
)

// origin is the number of the first row and column in the worked example.
const origin = 1

const (
	phaseMoved = iota
	phaseWeakened
	phaseMarked
)

var scene = frame.Scene{
	Origin:     origin,
	Step:       text.Entry{EN: "second {step}", KO: "{step}초"},
	Directions: steps[:],
	Phases: []frame.Phase{
		phaseMoved:    {ID: "moved", Name: text.Entry{EN: "after the moves", KO: "이동 직후"}, Hidden: true},
		phaseWeakened: {ID: "weakened", Name: text.Entry{EN: "after the scent weakens", KO: "냄새 감소 직후"}, Hidden: true},
		phaseMarked:   {ID: "marked", Name: text.Entry{EN: "after the sharks mark", KO: "냄새를 뿌린 뒤"}},
	},
	Layers: []frame.Layer{
		{ID: "sharks", Name: text.Entry{EN: "shark", KO: "상어"}, Role: frame.Piece},
		{ID: "facing", Name: text.Entry{EN: "facing", KO: "방향"}, Role: frame.Facing},
		{ID: "scent-owner", Name: text.Entry{EN: "scent owner", KO: "냄새 주인"}, Role: frame.Owner},
		{ID: "scent-strength", Name: text.Entry{EN: "scent strength", KO: "냄새 남은 시간"}, Role: frame.Timer},
	},
}

func (o *ocean) frame(phase int) *frame.Frame {
	cells := len(o.scents)
	sharks, facings, owners, strengths := make([]int, cells), make([]int, cells), make([]int, cells), make([]int, cells)
	for _, shark := range o.swimmers {
		at := shark.cell.Index(o.size)
		sharks[at], facings[at] = shark.number, int(shark.facing)+1
	}
	for at, scent := range o.scents {
		if scent.strength > 0 {
			owners[at], strengths[at] = scent.owner, scent.strength
		}
	}
	return &frame.Frame{
		Step: o.second, Phase: phase, Rows: o.size, Columns: o.size,
		Layers: [][]int{sharks, facings, owners, strengths},
	}
}
