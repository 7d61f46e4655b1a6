// Package treekill is Codetree's 나무박멸: trees grow and spread, and each year the spray goes where it
// kills the most.
package treekill

import (
	"embed"

	"sangeo/examples"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run sangeo/tools/mine tree-kill

//go:embed *.txt *.md
var files embed.FS

// Problem is Tree Clearing.
var Problem = &problem.Problem{
	ID:       "tree-kill",
	Title:    text.Entry{EN: "Tree Clearing", KO: "나무박멸"},
	Link:     "https://www.codetree.ai/training-field/frequent-problems/problems/tree-kill-all",
	Judge:    &problem.Codetree,
	Year:     2022,
	Limits:   problem.CodetreeLimits,
	Files:    files,
	Examples: examples.For("tree-kill"),
	Model:    &problem.Rules[rules]{Right: statement, Edits: misreadings, Play: play, Scene: scene},
	Shapes:   shapes,
}
