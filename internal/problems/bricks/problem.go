// Package bricks is SWEA 5656, 벽돌 깨기: the shots that leave the fewest bricks, after chains of blasts.
package bricks

import (
	"embed"
	"time"

	"sangeo/examples"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run sangeo/tools/mine 5656

//go:embed *.txt *.md
var files embed.FS

// Problem is Brick Breaker.
var Problem = &problem.Problem{
	ID:       "5656",
	Title:    text.Entry{EN: "Brick Breaker", KO: "벽돌 깨기"},
	Link:     "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AWXRQm6qfL0DFAUo",
	Judge:    &problem.SWEA,
	Year:     2018,
	Limits:   problem.Limits{Time: 3 * time.Second, MemoryMB: 256, Assumed: true, ExtraTimeAssumed: true},
	Files:    files,
	Examples: examples.For("5656"),
	Model:    &problem.Rules[struct{}]{Play: play, Scene: scene},
	Shapes:   shapes,
	Doubt:    doubt,
}
