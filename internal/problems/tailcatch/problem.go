// Package tailcatch is Codetree's 꼬리잡기놀이: teams walk round their loops, and a ball scores by the place
// of the first that it hits.
package tailcatch

import (
	"embed"

	"sangeo/examples"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run sangeo/tools/mine tail-catch

//go:embed *.txt *.md
var files embed.FS

// Problem is Catch the Tail.
var Problem = &problem.Problem{
	ID:       "tail-catch",
	Title:    text.Entry{EN: "Catch the Tail", KO: "꼬리잡기놀이"},
	Link:     "https://www.codetree.ai/training-field/frequent-problems/problems/tail-catch-play",
	Judge:    &problem.Codetree,
	Year:     2022,
	Limits:   problem.CodetreeLimits,
	Files:    files,
	Examples: examples.For("tail-catch"),
	Model:    &problem.Rules[rules]{Right: statement, Edits: misreadings, Play: play, Scene: scene},
	Shapes:   shapes,
	Check:    checkLoops,
	Moves:    plainer,
}
