// Package turrets is Codetree's 포탑 부수기: the weakest turret attacks the strongest, by laser or by
// shell, on a board whose edges join.
package turrets

import (
	"embed"

	"sangeo/examples"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run sangeo/tools/mine turrets

//go:embed *.txt *.md
var files embed.FS

// Problem is Turrets.
var Problem = &problem.Problem{
	ID:       "turrets",
	Title:    text.Entry{EN: "Turrets", KO: "포탑 부수기"},
	Link:     "https://www.codetree.ai/training-field/frequent-problems/problems/destroy-the-turret",
	Judge:    &problem.Codetree,
	Year:     2023,
	Limits:   problem.CodetreeLimits,
	Files:    files,
	Examples: examples.For("turrets"),
	Model:    &problem.Rules[rules]{Right: statement, Edits: misreadings, Play: play, Scene: scene},
	Shapes:   shapes,
}
