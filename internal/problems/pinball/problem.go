// Package pinball is SWEA 5650, 핀볼 게임: the start from which a ball bounces most often.
package pinball

import (
	"embed"
	"time"

	"sangeo/examples"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run sangeo/tools/mine 5650

//go:embed *.txt *.md
var files embed.FS

// Problem is Pinball.
var Problem = &problem.Problem{
	ID:       "5650",
	Title:    text.Entry{EN: "Pinball", KO: "핀볼 게임"},
	Link:     "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AWXRF8s6ezEDFAUo",
	Judge:    &problem.SWEA,
	Year:     2018,
	Limits:   problem.Limits{Time: 3 * time.Second, MemoryMB: 256, Assumed: true, ExtraTimeAssumed: true},
	Files:    files,
	Examples: examples.For("5650"),
	Model:    &problem.Rules[struct{}]{Play: play, Scene: scene},
	Shapes:   shapes,
	Doubt:    doubt,
	Moves:    withoutWormholes,
}
