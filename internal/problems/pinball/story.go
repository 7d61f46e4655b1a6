package pinball

import (
	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

const markerLeg = 0

var scene = frame.Scene{
	Phases:     []frame.Phase{{ID: "rolled"}},
	Directions: grid.Compass[:],
	Layers: []frame.Layer{
		{ID: "board", Role: frame.Block, Tiles: []frame.Tile{
			{Symbol: "@", Look: frame.Danger, Value: blackHole},
			{Symbol: "L", Look: frame.Slope, Sides: "DL", Value: 1}, {Symbol: "F", Look: frame.Slope, Sides: "UL", Value: 2},
			{Symbol: "T", Look: frame.Slope, Sides: "UR", Value: 3}, {Symbol: "J", Look: frame.Slope, Sides: "DR", Value: 4},
			{Symbol: "#", Look: frame.Solid, Value: square},
		}},
		{ID: "ball", Role: frame.Piece, Symbol: "B"},
		{ID: "facing", Role: frame.Facing},
	},
	Markers: []frame.Marker{markerLeg: {ID: "leg", Shape: frame.Route}},
}

// tell follows the best ball. The score is no Value, since programs pass through other balls' first.
func (t table) tell(story *problem.Story, start ball) {
	if story == nil {
		return
	}
	step, from := 0, start.cell
	show := func(b ball) {
		balls, facing := grid.New[int](t.Rows, t.Columns), grid.New[int](t.Rows, t.Columns)
		if b.step != (grid.Point{}) {
			balls.Set(b.cell, 1)
			facing.Set(b.cell, b.step.Facing())
		}
		story.Show(frame.Frame{Step: step, Rows: t.Rows, Columns: t.Columns, Layers: [][]int{t.Cells, balls.Cells, facing.Cells}})
	}
	if story.WantsEveryBranch() { // they are too many, and the best alone is no run to hold a program's against
		show(ball{})
		return
	} else if start == (ball{}) {
		story.Announce("no-start")
		show(start)
		return
	}
	story.Announce("start", "cell", start.cell, "way", start.step.Arrow()).At(start.cell)
	show(start)
	t.roll(start, func(event string, met grid.Point, b ball, score int) {
		if !t.Has(met) { // the ball is drawn on its last cell
			event, met, b.cell = "bounce/wall", met.Plus(b.step), met.Plus(b.step)
		}
		if from != met {
			story.Mark(markerLeg, from, met)
		}
		story.Tell(event, "cell", b.cell, "way", b.step.Arrow(), "score", score).At(b.cell)
		step, from = step+1, b.cell
		show(b)
	})
}
