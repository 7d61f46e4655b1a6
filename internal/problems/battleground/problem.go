// Package battleground is Codetree's 싸움땅: players walk, pick up guns, and fight whoever is in their
// way.
package battleground

import (
	"embed"

	"sangeo/examples"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run sangeo/tools/mine battle-ground

//go:embed *.txt *.md
var files embed.FS

// Problem is Battleground.
var Problem = &problem.Problem{
	ID:       "battle-ground",
	Title:    text.Entry{EN: "Battleground", KO: "싸움땅"},
	Link:     "https://www.codetree.ai/training-field/frequent-problems/problems/battle-ground",
	Judge:    &problem.Codetree,
	Year:     2022,
	Limits:   problem.CodetreeLimits,
	Files:    files,
	Examples: examples.For("battle-ground"),
	Model:    &problem.Rules[rules]{Right: statement, Edits: misreadings, Play: play, Scene: scene},
	Shapes:   shapes,
}
