// Package rudolph is Codetree's 루돌프의 반란: Rudolph and the Santas run at each other, and each crash
// throws a Santa.
package rudolph

import (
	"embed"

	"sangeo/examples"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run sangeo/tools/mine rudolph

//go:embed *.txt *.md
var files embed.FS

// Problem is Rudolph's Revolt.
var Problem = &problem.Problem{
	ID:       "rudolph",
	Title:    text.Entry{EN: "Rudolph's Revolt", KO: "루돌프의 반란"},
	Link:     "https://www.codetree.ai/training-field/frequent-problems/problems/rudolph-rebellion",
	Judge:    &problem.Codetree,
	Year:     2023,
	Limits:   problem.CodetreeLimits,
	Files:    files,
	Examples: examples.For("rudolph"),
	Model:    &problem.Rules[rules]{Right: statement, Edits: misreadings, Play: play, Scene: scene},
	Shapes:   shapes,
}
