// Package magicforest is Codetree's 마법의 숲 탐색: cross-shaped golems roll down into a forest, and spirits
// walk south through their exits.
package magicforest

import (
	"embed"

	"sangeo/examples"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run sangeo/tools/mine magic-forest

//go:embed *.txt *.md
var files embed.FS

// Problem is Magic Forest.
var Problem = &problem.Problem{
	ID:       "magic-forest",
	Title:    text.Entry{EN: "Magic Forest", KO: "마법의 숲 탐색"},
	Link:     "https://www.codetree.ai/training-field/frequent-problems/problems/magical-forest-exploration",
	Judge:    &problem.Codetree,
	Year:     2024,
	Limits:   problem.CodetreeLimits,
	Files:    files,
	Examples: examples.For("magic-forest"),
	Model:    &problem.Rules[rules]{Right: statement, Edits: misreadings, Play: play, Scene: scene},
	Shapes:   shapes,
}
