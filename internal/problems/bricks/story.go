package bricks

import (
	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

const (
	phaseBroken = iota
	phaseFallen
)

const (
	markerHit = iota
	markerBroken
)

var scene = frame.Scene{
	Phases:  []frame.Phase{phaseBroken: {ID: "broken"}, phaseFallen: {ID: "fallen"}},
	Layers:  []frame.Layer{{ID: "brick", Role: frame.Block}},
	Markers: []frame.Marker{markerHit: {ID: "hit", Shape: frame.Chosen}, markerBroken: {ID: "broken", Shape: frame.Rejected}},
}

// tell follows the best shots.
func tell(story *problem.Story, wall grid.Board[int], columns []int) {
	if story == nil {
		return
	}
	show := func(shot, phase int) {
		story.Show(frame.Frame{Step: shot, Phase: phase, Rows: wall.Rows, Columns: wall.Columns, Layers: [][]int{wall.Cells}})
	}
	if show(0, phaseFallen); story.WantsEveryBranch() {
		return // they are too many, and the best alone is no run to hold a program's against
	}
	for i, column := range columns {
		broken := shoot(wall, column)
		story.Announce("shoot", "cell", broken[0], "count", len(broken)).At(broken...)
		story.Mark(markerHit, broken[0])
		story.Mark(markerBroken, broken[1:]...)
		show(i+1, phaseBroken)
		fall(wall)
		story.Tell("fall", "count", len(wall.Cells)-len(grid.Find(wall, 0)))
		show(i+1, phaseFallen)
	}
}
