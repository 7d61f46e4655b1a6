// Package bread is Codetree's 코드트리 빵: people walk from base camps to shops, and each one used closes
// its cell.
package bread

import (
	"embed"

	"sangeo/examples"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run sangeo/tools/mine codetree-bread

//go:embed *.txt *.md
var files embed.FS

// Problem is Codetree Bread.
var Problem = &problem.Problem{
	ID:       "codetree-bread",
	Title:    text.Entry{EN: "Codetree Bread", KO: "코드트리 빵"},
	Link:     "https://www.codetree.ai/training-field/frequent-problems/problems/codetree-mon-bread",
	Judge:    &problem.Codetree,
	Year:     2022,
	Limits:   problem.CodetreeLimits,
	Files:    files,
	Examples: examples.For("codetree-bread"),
	Model:    &problem.Rules[rules]{Right: statement, Edits: misreadings, Play: play, Scene: scene},
	Shapes:   shapes,
	Check:    checkArrivals,
}
