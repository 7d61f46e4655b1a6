// Package medusa is Codetree's 메두사와 전사들: Medusa walks to a park, and turns to stone the warriors that
// she sees.
package medusa

import (
	"embed"

	"sangeo/examples"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run sangeo/tools/mine medusa

//go:embed *.txt *.md
var files embed.FS

// Problem is Medusa and the Warriors.
var Problem = &problem.Problem{
	ID:       "medusa",
	Title:    text.Entry{EN: "Medusa and the Warriors", KO: "메두사와 전사들"},
	Link:     "https://www.codetree.ai/training-field/frequent-problems/problems/medusa-and-warriors",
	Judge:    &problem.Codetree,
	Year:     2024,
	Limits:   problem.CodetreeLimits,
	Files:    files,
	Examples: examples.For("medusa"),
	Model:    &problem.Rules[struct{}]{Play: play, Scene: scene},
	Shapes:   shapes,
}
