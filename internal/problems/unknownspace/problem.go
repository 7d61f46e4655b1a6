// Package unknownspace is Codetree's 미지의 공간 탈출: a time machine climbs down a cube and crosses a floor
// before anomalies close it.
package unknownspace

import (
	"embed"

	"sangeo/examples"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run sangeo/tools/mine unknown-space

//go:embed *.txt *.md
var files embed.FS

// Problem is Escape from the Unknown.
var Problem = &problem.Problem{
	ID:       "unknown-space",
	Title:    text.Entry{EN: "Escape from the Unknown", KO: "미지의 공간 탈출"},
	Link:     "https://www.codetree.ai/training-field/frequent-problems/problems/escape-unknown-space",
	Judge:    &problem.Codetree,
	Year:     2024,
	Limits:   problem.CodetreeLimits,
	Files:    files,
	Examples: examples.For("unknown-space"),
	Model:    &problem.Rules[rules]{Right: statement, Edits: misreadings, Play: play, Scene: scene},
	Shapes:   shapes,
	Check:    checkCube,
	Doubt:    doubt,
	Moves:    plainer,
}
