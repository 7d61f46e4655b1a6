// Package mazerunner is Codetree's 메이즈 러너: runners walk towards an exit, and the smallest square
// around it and one of them turns.
package mazerunner

import (
	"embed"

	"sangeo/examples"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run sangeo/tools/mine maze-runner

//go:embed *.txt *.md
var files embed.FS

// Problem is Maze Runner.
var Problem = &problem.Problem{
	ID:       "maze-runner",
	Title:    text.Entry{EN: "Maze Runner", KO: "메이즈 러너"},
	Link:     "https://www.codetree.ai/training-field/frequent-problems/problems/maze-runner",
	Judge:    &problem.Codetree,
	Year:     2023,
	Limits:   problem.CodetreeLimits,
	Files:    files,
	Examples: examples.For("maze-runner"),
	Model:    &problem.Rules[rules]{Right: statement, Edits: misreadings, Play: play, Scene: scene},
	Check:    checkExit,
	Shapes:   shapes,
}
