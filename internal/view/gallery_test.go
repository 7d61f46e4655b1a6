package view_test

import (
	"fmt"
	"slices"
	"testing/fstest"

	"sangeo/internal/format"
	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

// These made-up problems use all that a frame can carry. An input is the board's side and a number
// of steps. The one misreading, "off", adds 1 to some numbers.

func at(row, column int) grid.Point { return grid.Point{Row: row, Column: column} }

// madeUp names each part of the scene by its key.
func madeUp(id string, scene frame.Scene, play func(side, steps, off int, story *problem.Story)) *problem.Problem {
	scene.Origin = 1
	prose := "## Misreadings\n### off\n- `name`: Off by one\n- `seems`: It adds 1.\n- `rule`: It does not.\n## Events\n- `turn`: the turn of {cell}\n## Scene\n- `step`: step {step}\n"
	scene.Named(func(key string) text.Entry {
		if key != "step" && key != "path" && (key != "order" || id == "blocks") {
			prose += fmt.Sprintf("- `%s`: %s\n", key, key)
		}
		return text.Entry{}
	})
	return &problem.Problem{
		ID: id, Title: name("made up"),
		Files: fstest.MapFS{"format.txt": {Data: []byte("N K\n\n1 <= N <= 999\n0 <= K <= 999999")}, "en.md": {Data: []byte(prose)}, "ko.md": {Data: []byte(prose)}},
		Model: &problem.Rules[int]{
			Scene: scene, Edits: []problem.Edit[int]{{ID: "off", Apply: func(off *int) { *off = 1 }}},
			Play: func(in *format.Input, off int, story *problem.Story) problem.Prediction {
				if story != nil {
					play(in.Int("N"), in.Int("K"), off, story)
				}
				return problem.Prediction{Output: fmt.Sprintln(off)}
			},
		},
	}
}

var compass = []grid.Point{grid.Up, grid.UpRight, grid.Right, grid.DownRight, grid.Down, grid.DownLeft, grid.Left, grid.UpLeft}

// ballsProblem has things, and routes that bounce and wrap. A board over 5 wide is full of things.
var ballsProblem = madeUp("balls", frame.Scene{
	Directions: compass, Phases: []frame.Phase{{ID: "moved"}},
	Layers: []frame.Layer{{ID: "balls", Role: frame.Things, Fields: []frame.Field{
		{ID: "mass", Role: frame.Count}, {ID: "way", Role: frame.Facing}, {ID: "speed", Role: frame.Count, Symbol: "s"},
	}}},
	Markers: []frame.Marker{{ID: "flight", Shape: frame.Route}, {ID: "eaten", Shape: frame.Rejected}},
}, func(side, steps, off int, story *problem.Story) {
	rng := problem.NewRand(1, 0)
	for step := 0; step <= steps && story.GoesOn(); step++ {
		balls := frame.AppendThing(nil, at(0, 2), 1000, 7, 999)
		balls = frame.AppendThing(balls, at(3, 1), 0, 2, 3+off*step)
		for i := range 12 {
			way := i + off*(11-2*i) // the order of things is no difference
			balls = frame.AppendThing(balls, at(4, way/2%3*way%3+2), 7+way, way%8+1, 2)
		}
		for cell := 0; side > 5 && cell < side*side; cell++ {
			balls = frame.AppendThing(balls, grid.PointAt(cell, side), rng.IntN(1000), rng.IntN(8)+1, rng.IntN(1000))
		}
		f := frame.Frame{Step: step, Rows: side, Columns: side, Layers: [][]int{balls}}
		f.Mark(0, at(0, 0), at(0, 4), at(0, 2))
		f.Mark(0, at(1, 3), at(-2, 6))
		f.Mark(1, at(2, 4), at(-1, 0))
		story.Show(f)
	}
})

// blocksProblem has blocks of kinds 0 and -1, an order, a score, markers and a phase that repeats.
var blocksProblem = madeUp("blocks", frame.Scene{
	Phases: []frame.Phase{{ID: "picked", Hidden: true}, {ID: "wave", Repeats: true}, {ID: "fallen"}},
	Layers: []frame.Layer{{ID: "blocks", Role: frame.Block, Empty: -2, Tiles: []frame.Tile{
		{Value: -1, Symbol: "#", Look: frame.Solid}, {Value: 0, Symbol: "R", Look: frame.Rainbow},
	}}},
	Values:  []frame.Value{{ID: "score"}},
	Markers: []frame.Marker{{ID: "group", Shape: frame.Region}, {ID: "tied", Shape: frame.Candidate}, {ID: "best", Shape: frame.Chosen}},
}, func(side, steps, off int, story *problem.Story) {
	show := func(step, phase int) {
		f := frame.Frame{Step: step, Phase: phase, Rows: side, Columns: side, Layers: [][]int{make([]int, side*side)}, Values: []int{step * (9 + off)}}
		for cell := range f.Layers[0] {
			f.Layers[0][cell] = (cell+step)%7 - 2
		}
		f.Order = []grid.Point{at(1, 0), at(2, 0), at(2, 1), at(2, 2), at(1, 2), at(0, 2), at(0, 1), at(0, 0)}
		f.Label(0, "3", at(0, 2), at(0, 3), at(1, 3))
		f.Label(1, "2/1", at(3, 0))
		f.Label(2, "2/3", at(side-1, side-1))
		story.Show(f)
	}
	show(0, 2)
	for step := 1; step <= steps && story.GoesOn(); step++ {
		for _, phase := range []int{0, 1, 1, 2} {
			show(step, phase)
		}
	}
})

// sandProblem has amounts that may be 0, a piece and a cover, in a window that moves row by row.
var sandProblem = madeUp("sand", sandScene, func(side, steps, off int, story *problem.Story) {
	sand, wind, cloud := make([]int, side*side), make([]int, side*side), slices.Repeat([]int{0, 0, 0, 1}, side*side)[:side*side]
	for step := 0; step <= steps && story.GoesOn(); step++ {
		index := step % len(sand)
		here := grid.PointAt(index, side)
		sand[index], wind[index] = step%997+off*min(step, 1), 1
		f := frame.Frame{Step: step, Rows: side, Columns: side, Layers: [][]int{sand, wind, cloud}}
		f.Label(0, "+12", here.Plus(grid.Down))
		story.Tell("turn", "cell", here).At(here)
		story.Show(sandScene.Crop(f, here, 5))
		wind[index] = 0
	}
})

var sandScene = frame.Scene{
	Phases: []frame.Phase{{ID: "blown"}},
	Layers: []frame.Layer{
		{ID: "sand", Role: frame.Count, Empty: frame.NeverEmpty}, {ID: "wind", Role: frame.Piece, Symbol: "T"}, {ID: "cloud", Role: frame.Cover},
	},
	Markers: []frame.Marker{{ID: "share", Shape: frame.Caption}},
}
