// Package fugitive is SWEA 1953, 탈주범 검거: the cells of a net of tunnels that can be reached in time.
package fugitive

import (
	"embed"
	"time"

	"sangeo/examples"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run sangeo/tools/mine 1953

//go:embed *.txt *.md
var files embed.FS

// Problem is Catch the Fugitive.
var Problem = &problem.Problem{
	ID:       "1953",
	Title:    text.Entry{EN: "Catch the Fugitive", KO: "탈주범 검거"},
	Link:     "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AV5PpLlKAQ4DFAUq",
	Judge:    &problem.SWEA,
	Year:     2017,
	Limits:   problem.Limits{Time: time.Second, MemoryMB: 256, Assumed: true, ExtraTimeAssumed: true},
	Files:    files,
	Examples: examples.For("1953"),
	Model:    &problem.Rules[struct{}]{Play: play, Scene: scene},
	Shapes:   shapes,
}
