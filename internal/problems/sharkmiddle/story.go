package sharkmiddle

import (
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

const (
	phasePicked = iota
	phaseRemoved
	phaseFallen
	phaseTurned
	phaseFallenAgain
)

const (
	markerGroup = iota
	markerAnchor
	markerRival
	markerFall
)

var scene = frame.Scene{
	Origin: 1,
	Phases: []frame.Phase{
		phasePicked:      {ID: "picked"},
		phaseRemoved:     {ID: "removed"},
		phaseFallen:      {ID: "fallen"},
		phaseTurned:      {ID: "turned"},
		phaseFallenAgain: {ID: "fallen-again"},
	},
	Layers: []frame.Layer{{ID: "block", Role: frame.Block, Empty: empty, Tiles: []frame.Tile{
		{Symbol: "#", Look: frame.Solid, Value: black},
		{Symbol: "0", Look: frame.Rainbow, Value: rainbow},
	}}},
	Values: []frame.Value{{ID: "score"}},
	Markers: []frame.Marker{
		markerGroup:  {ID: "group", Shape: frame.Region},
		markerAnchor: {ID: "anchor", Shape: frame.Chosen},
		markerRival:  {ID: "rival", Shape: frame.Candidate},
		markerFall:   {ID: "fall", Shape: frame.Route},
	},
}

// A story tells a run, if anybody watches it.
type story struct {
	*problem.Story
	fallen [][]grid.Point
}

func (t *story) show(g *game, phase int) {
	if t.Story == nil {
		return
	}
	if phase == phaseFallen {
		t.sumUpFall()
	}
	t.Show(frame.Frame{
		Step: g.round, Phase: phase, Rows: g.board.Rows, Columns: g.board.Columns,
		Layers: [][]int{g.board.Cells}, Values: []int{g.score},
	})
}

// settles shows the start, or the end of a round.
func (t *story) settles(g *game, groups int) {
	if t.Story == nil {
		return
	}
	if g.round > 0 {
		t.sumUpFall()
	}
	if groups == 0 {
		t.Announce("finish", "score", g.score)
	} else {
		t.Tell("groups", "count", groups)
	}
	t.show(g, phaseFallenAgain)
}

func (t *story) picks(g *game, best group, groups []group) {
	if t.Story == nil {
		return
	}
	t.Tell("pick", "colour", best.colour, "count", len(best.cells), "rainbows", best.rainbows, "anchor", best.anchor).At(best.cells...)
	rivals := slices.DeleteFunc(slices.Clone(groups), func(other group) bool {
		return len(other.cells) < len(best.cells) || other.cells[0] == best.cells[0]
	})
	mark := func() {
		for _, rival := range rivals {
			t.Mark(markerRival, rival.anchor)
		}
		t.Mark(markerGroup, best.cells...)
		t.Mark(markerAnchor, best.anchor)
	}
	mark()
	t.show(g, phasePicked)

	// Two runs first differ in the next frame, so that one says why.
	mark()
	if len(rivals) == 0 {
		t.Tell("why")
	} else {
		rival := g.best(rivals)
		t.Announce(g.rules.reason(best, rival), "colour", rival.colour, "rainbows", rival.rainbows, "anchor", rival.anchor).At(rival.cells...)
	}
}

// reason names the rule by which a group beat the best other one of its size.
func (r rules) reason(best, rival group) string {
	switch rainbows, anchors := r.stated(best, rival); {
	case rainbows > 0:
		return "why/rainbows"
	case rainbows < 0 || anchors <= 0:
		return "why/misread"
	case best.anchor.Row > rival.anchor.Row:
		return "why/row"
	}
	return "why/column"
}

func (t *story) removes(g *game, best group) {
	if count := len(best.cells); t.Story != nil {
		t.Tell("remove", "count", count, "colour", best.colour, "anchor", best.anchor, "points", count*count, "score", g.score).At(best.cells...)
		t.show(g, phaseRemoved)
	}
}

func (t *story) falls(from, to grid.Point) {
	if t.Story != nil && from != to {
		t.fallen = append(t.fallen, []grid.Point{from, to})
	}
}

// sumUpFall draws one arrow for the blocks that fall together, from the lowest of them.
func (t *story) sumUpFall() {
	var landed []grid.Point
	for i, fall := range t.fallen {
		if i == 0 || fall[0] != t.fallen[i-1][0].Plus(grid.Up) {
			t.Mark(markerFall, fall...)
		}
		landed = append(landed, fall[1])
	}
	if t.fallen = nil; landed == nil {
		t.Tell("fall/none")
	} else {
		t.Tell("fall", "count", len(landed)).At(landed...)
	}
}

func (t *story) turns(g *game) {
	if t.Story != nil {
		t.Tell("turn", "corner", g.rules.turn(grid.Point{}, g.board.Rows))
		t.show(g, phaseTurned)
	}
}
