// Package knights is Codetree's 왕실의 기사 대결: rectangular knights push each other onto traps.
package knights

import (
	"embed"

	"sangeo/examples"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run sangeo/tools/mine royal-knights

//go:embed *.txt *.md
var files embed.FS

// Problem is Royal Knights.
var Problem = &problem.Problem{
	ID:       "royal-knights",
	Title:    text.Entry{EN: "Royal Knights", KO: "왕실의 기사 대결"},
	Link:     "https://www.codetree.ai/training-field/frequent-problems/problems/royal-knight-duel",
	Judge:    &problem.Codetree,
	Year:     2023,
	Limits:   problem.CodetreeLimits,
	Files:    files,
	Examples: examples.For("royal-knights"),
	Model:    &problem.Rules[rules]{Right: statement, Edits: misreadings, Play: play, Scene: scene},
	Shapes:   shapes,
}
