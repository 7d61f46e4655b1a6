package blizzard

import (
	"strconv"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

const (
	phaseShattered = iota
	phaseClosedUp
	phaseExploded // twice for each wave: with the gaps, and closed up
	phaseRegrouped
)

const (
	markerBlizzard = iota
	markerGone
	markerLongRun
)

var scene = frame.Scene{
	Origin: origin,
	Phases: []frame.Phase{
		phaseShattered: {ID: "shattered"},
		phaseClosedUp:  {ID: "closed-up"},
		phaseExploded:  {ID: "exploded", Repeats: true},
		phaseRegrouped: {ID: "regrouped"},
	},
	Layers: []frame.Layer{{ID: "marbles", Role: frame.Block}, {ID: "shark", Role: frame.Mark, Symbol: "S"}},
	Values: []frame.Value{{ID: "score"}},
	Markers: []frame.Marker{
		markerBlizzard: {ID: "blizzard", Shape: frame.Route},
		markerGone:     {ID: "gone", Shape: frame.Rejected},
		markerLongRun:  {ID: "long-run", Shape: frame.Region},
	},
}

// mostPairsTold is how many runs of one cast get words of their own as they become pairs.
const mostPairsTold = 24

// A story tells a run, if anybody watches it.
type story struct {
	*problem.Story
}

func (t *story) show(g *game, phase int) {
	if t.Story == nil {
		return
	}
	if phase == phaseShattered && !t.Told("shatter") {
		t.Tell("miss")
	}
	shark := grid.New[int](g.size, g.size)
	shark.Set(g.centre(), 1)
	t.Show(frame.Frame{
		Step: g.cast, Phase: phase, Rows: g.size, Columns: g.size,
		Layers: [][]int{g.boardOf(g.line).Cells, shark.Cells}, Values: []int{g.score}, Order: g.cells,
	})
}

func (t *story) begins(g *game) {
	if t.Story != nil {
		t.Tell("start", "count", len(g.line))
		t.show(g, phaseRegrouped)
	}
}

func (t *story) aims(g *game, step grid.Point, distance int) {
	if t.Story != nil {
		t.Tell("cast", "way", step.Arrow(), "distance", distance)
		t.Mark(markerBlizzard, g.centre(), g.centre().Plus(step.Times(distance)))
	}
}

func (t *story) shatters(g *game, place int) {
	if t.Story != nil {
		t.Tell("shatter", "kind", g.line[place], "cell", g.cells[place], "number", place+1).At(g.cells[place])
		t.Mark(markerGone, g.cells[place])
	}
}

func (t *story) closesUp(g *game, phase int) {
	if t.Story == nil {
		return
	}
	long := g.longRuns()
	if len(long) == 0 {
		t.Tell("close/calm", "marbles", len(g.line))
	} else {
		t.Tell("close", "marbles", len(g.line), "count", len(long))
	}
	for _, r := range long {
		t.Mark(markerLongRun, g.between(r.from, r.end())...)
	}
	t.show(g, phase)
}

func (t *story) explodes(g *game, r run, wave int) {
	if t.Story != nil {
		cells, points := g.between(r.from, r.end()), r.length*r.kind
		t.Announce("explode", "wave", wave, "count", r.length, "kind", r.kind, "first", r.from+1, "last", r.end(), "points", points).At(cells...)
		t.Label(markerGone, "+"+strconv.Itoa(points), cells...)
	}
}

// regroups tells of the pairs that the new line really has, which under a misreading may not be all.
func (t *story) regroups(g *game, after []int) {
	if t.Story == nil {
		return
	}
	runs := 0
	for r := range runsOf(g.line) {
		if place := 2 * runs; runs < mostPairsTold && place+1 < len(g.fitted(after)) {
			t.Tell("pair", "count", r.length, "kind", r.kind, "first", after[place], "second", after[place+1], "number", place+1).At(g.between(place, place+2)...)
		}
		runs++
	}
	t.Tell("regroup", "count", runs, "marbles", len(after))
	if lost := len(after) - len(g.fitted(after)); lost > 0 {
		t.Tell("overflow", "count", lost)
	}
}

func (t *story) ends(g *game) {
	if t.Story != nil && g.cast == len(g.casts) {
		t.Announce("finish", "score", g.score)
	}
	t.show(g, phaseRegrouped)
}
