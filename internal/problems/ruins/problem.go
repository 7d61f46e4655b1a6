// Package ruins is Codetree's 고대 문명 유적 탐사: the best turn of a 3×3 square makes relics, whose cells are
// refilled from a list.
package ruins

import (
	"embed"

	"sangeo/examples"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run sangeo/tools/mine ancient-ruins

//go:embed *.txt *.md
var files embed.FS

// Problem is Ancient Ruins.
var Problem = &problem.Problem{
	ID:       "ancient-ruins",
	Title:    text.Entry{EN: "Ancient Ruins", KO: "고대 문명 유적 탐사"},
	Link:     "https://www.codetree.ai/training-field/frequent-problems/problems/ancient-ruin-exploration",
	Judge:    &problem.Codetree,
	Year:     2024,
	Limits:   problem.CodetreeLimits,
	Files:    files,
	Examples: examples.For("ancient-ruins"),
	Model:    &problem.Rules[rules]{Right: statement, Edits: misreadings, Play: play, Scene: scene},
	Shapes:   shapes,
	Check:    checkPromises,
	Moves:    laterStart,
}
