// Package artistry is Codetree's 예술성: a picture is scored by its touching groups, before and after
// each of three turns.
package artistry

import (
	"embed"

	"sangeo/examples"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run sangeo/tools/mine artistry

//go:embed *.txt *.md
var files embed.FS

// Problem is Artistry.
var Problem = &problem.Problem{
	ID:       "artistry",
	Title:    text.Entry{EN: "Artistry", KO: "예술성"},
	Link:     "https://www.codetree.ai/training-field/frequent-problems/problems/artistry",
	Judge:    &problem.Codetree,
	Year:     2022,
	Limits:   problem.CodetreeLimits,
	Files:    files,
	Examples: examples.For("artistry"),
	Model:    &problem.Rules[struct{}]{Play: play, Scene: scene},
	Shapes:   shapes,
}
