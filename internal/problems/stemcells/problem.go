// Package stemcells is SWEA 5653, 줄기세포배양: cells wait, spread and die on an endless dish.
package stemcells

import (
	"embed"
	"time"

	"sangeo/examples"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run sangeo/tools/mine 5653

//go:embed *.txt *.md
var files embed.FS

// Problem is Stem Cells.
var Problem = &problem.Problem{
	ID:       "5653",
	Title:    text.Entry{EN: "Stem Cells", KO: "줄기세포배양"},
	Link:     "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AWXRJ8EKe48DFAUo",
	Judge:    &problem.SWEA,
	Year:     2018,
	Limits:   problem.Limits{Time: 3 * time.Second, MemoryMB: 256, Assumed: true, ExtraTimeAssumed: true},
	Files:    files,
	Examples: examples.For("5653"),
	Model:    &problem.Rules[struct{}]{Play: play, Scene: scene},
	Shapes:   shapes,
}
