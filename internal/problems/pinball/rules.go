package pinball

import (
	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// What a cell holds, by the statement's number. Those between are triangles.
const (
	blackHole     = -1
	empty         = 0
	square        = 5
	firstWormhole = 6
	lastWormhole  = 10
)

// slopes are the two sides to which each triangle's slope is open.
var slopes = [square + 1][2]grid.Point{
	1: {grid.Up, grid.Right},
	2: {grid.Down, grid.Right},
	3: {grid.Down, grid.Left},
	4: {grid.Up, grid.Left},
}

type ball struct{ cell, step grid.Point }

// A table is one case.
type table struct {
	grid.Board[int]
	partners map[grid.Point]grid.Point // of the wormholes
}

func play(in *format.Input, _ struct{}, story *problem.Story) problem.Prediction {
	return problem.EachCase(in, func(one *format.Input) (most int) {
		t := table{one.Board("board"), map[grid.Point]grid.Point{}}
		for number := firstWormhole; number <= lastWormhole; number++ {
			if pair := grid.Find(t.Board, number); len(pair) == 2 {
				t.partners[pair[0]], t.partners[pair[1]] = pair[1], pair[0]
			}
		}
		var best ball
		for _, cell := range grid.Find(t.Board, empty) {
			for _, step := range grid.Compass {
				if score := t.roll(ball{cell, step}, nil); score > most || best == (ball{}) {
					best, most = ball{cell, step}, score
				}
			}
		}
		t.tell(story, best)
		return most
	})
}

// roll always ends: each move can be undone, so a ball that meets no black hole comes back.
// Unless it is nil, seen gets the ball after each bounce and jump, and at the end.
func (t table) roll(start ball, seen func(event string, met grid.Point, b ball, score int)) (score int) {
	for b := start; ; {
		b.cell = b.cell.Plus(b.step)
		event, met, held := "", b.cell, square // the wall acts as a square
		if t.Has(b.cell) {
			held = t.At(b.cell)
		}
		switch {
		case b.cell == start.cell:
			event = "return"
		case held == blackHole:
			event = "sink"
		case held >= firstWormhole:
			event, b.cell = "jump", t.partners[b.cell]
		case held != empty:
			event, b.step, score = "bounce", bounced(held, b.step), score+1
		}
		if seen != nil && event != "" {
			seen(event, met, b, score)
		}
		if event == "return" || event == "sink" {
			return score
		}
	}
}

func bounced(block int, step grid.Point) grid.Point {
	switch open := slopes[block]; step.Back() {
	case open[0]:
		return open[1]
	case open[1]:
		return open[0]
	}
	return step.Back()
}
