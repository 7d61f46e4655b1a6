// Package hideandseek is Codetree's 술래잡기: a seeker walks a spiral out and back, and catches the
// runners that it sees.
package hideandseek

import (
	"embed"

	"sangeo/examples"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run sangeo/tools/mine hide-and-seek

//go:embed *.txt *.md
var files embed.FS

// Problem is Hide and Seek.
var Problem = &problem.Problem{
	ID:       "hide-and-seek",
	Title:    text.Entry{EN: "Hide and Seek", KO: "술래잡기"},
	Link:     "https://www.codetree.ai/training-field/frequent-problems/problems/hide-and-seek",
	Judge:    &problem.Codetree,
	Year:     2022,
	Limits:   problem.CodetreeLimits,
	Files:    files,
	Examples: examples.For("hide-and-seek"),
	Model:    &problem.Rules[rules]{Right: statement, Edits: misreadings, Play: play, Scene: scene},
	Shapes:   shapes,
}
