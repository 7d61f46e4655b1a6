package raindance

import (
	"embed"

	"sangeo/examples"
	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run -C tree-tycoon sangeo/tools/mine tree-tycoon

//go:embed tree-tycoon
var codetreeFiles embed.FS

// Codetree is 나무 타이쿤, that site's retelling. It numbers the directions its own way, and has smaller
// bounds.
var Codetree = &problem.Problem{
	ID:       "tree-tycoon",
	Title:    text.Entry{EN: "Tree Tycoon", KO: "나무 타이쿤"},
	Link:     "https://www.codetree.ai/training-field/frequent-problems/problems/tree-tycoon",
	Judge:    &problem.Codetree,
	Year:     2021,
	Limits:   problem.CodetreeLimits,
	Files:    problem.Folder(codetreeFiles, "tree-tycoon"),
	Examples: examples.For("tree-tycoon"),
	Model:    &problem.Rules[rules]{Right: tycoon, Play: play, Scene: scene},
	Shapes: []problem.Shape{
		{Name: "tiny", Scale: format.Tiny, Where: "height <= 4"},
		problem.Random,
		{Name: "low-trees", Where: "N <= 10, M <= 12, height <= 2"},
		problem.Max,
	},
	Steps: Problem.Steps,
}

var tycoon = problem.Edited(statement, func(r *rules) {
	r.boardName = "height"
	r.directions = [8]grid.Point{grid.Right, grid.UpRight, grid.Up, grid.UpLeft, grid.Left, grid.DownLeft, grid.Down, grid.DownRight}
})
