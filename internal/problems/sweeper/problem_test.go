// Package sweeper is a made-up problem that exists only in tests. It proves that the contract is
// enough: its board is not square, its answer is three numbers, and it has a layer of its own.
package sweeper

import (
	"fmt"
	"os"
	"time"

	"sangeo/internal/format"
	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

const turnsLeft = "turns-left"

var sweeper = newSweeper()

func newSweeper() *problem.Problem {
	return &problem.Problem{
		ID:       "sweeper",
		Title:    text.Entry{EN: "Sweeper", KO: "청소 로봇"},
		Link:     "https://example.com/sweeper",
		Judge:    &problem.Baekjoon,
		Year:     2015,
		Limits:   problem.Limits{Time: time.Second, MemoryMB: 256},
		Files:    os.DirFS("testdata"),
		Examples: os.DirFS("testdata"),
		Shapes:   []problem.Shape{problem.Tiny, problem.Random, problem.Max},
		Model: &problem.Rules[rules]{
			Right: rules{turn: 1},
			Edits: []problem.Edit[rules]{{ID: turnsLeft, Apply: func(r *rules) { r.turn = 3 }}},
			Play:  play,
			Scene: scene,
		},
	}
}

type rules struct{ turn int }

var steps = []grid.Point{grid.Right, grid.Down, grid.Left, grid.Up}

var scene = frame.Scene{
	Origin:     1,
	Phases:     []frame.Phase{{ID: "swept"}},
	Directions: steps,
	Layers:     []frame.Layer{{ID: "robot", Role: frame.Piece, Symbol: "R"}, {ID: "facing", Role: frame.Facing}, {ID: "dust", Role: frame.Count}},
}

type room struct {
	dust          grid.Board[int]
	robot         grid.Point
	facing, swept int
}

func play(in *format.Input, r rules, story *problem.Story) problem.Prediction {
	now := room{dust: in.Board("dust")}
	now.show(story, 0)
	for second := 1; second <= in.Int("K") && story.GoesOn(); second++ {
		now.swept += now.dust.At(now.robot)
		now.dust.Set(now.robot, 0)
		if next := now.robot.Plus(steps[now.facing]); now.dust.Has(next) {
			now.robot = next
		} else if now.facing = (now.facing + r.turn) % len(steps); story != nil {
			story.Announce("turn", "cell", now.robot).At(now.robot)
		}
		now.show(story, second)
	}
	return problem.Prediction{Output: fmt.Sprintln(now.robot.Row+1, now.robot.Column+1, now.swept)}
}

func (r room) show(story *problem.Story, second int) {
	if story == nil {
		return
	}
	robots, facings := grid.New[int](r.dust.Rows, r.dust.Columns), grid.New[int](r.dust.Rows, r.dust.Columns)
	robots.Set(r.robot, 1)
	facings.Set(r.robot, r.facing+1)
	story.Show(frame.Frame{Step: second, Rows: r.dust.Rows, Columns: r.dust.Columns, Layers: [][]int{robots.Cells, facings.Cells, r.dust.Cells}})
}
