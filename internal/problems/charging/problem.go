// Package charging is SWEA 5644, 무선 충전: two people walk past chargers, and share them for the greatest
// sum.
package charging

import (
	"embed"
	"time"

	"sangeo/examples"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run sangeo/tools/mine 5644

//go:embed *.txt *.md
var files embed.FS

// Problem is Wireless Charging.
var Problem = &problem.Problem{
	ID:       "5644",
	Title:    text.Entry{EN: "Wireless Charging", KO: "무선 충전"},
	Link:     "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AWXRDL1aeugDFAUo",
	Judge:    &problem.SWEA,
	Year:     2018,
	Limits:   problem.Limits{Time: 3 * time.Second, MemoryMB: 256, Assumed: true, ExtraTimeAssumed: true},
	Files:    files,
	Examples: examples.For("5644"),
	Model:    &problem.Rules[struct{}]{Play: play, Scene: scene},
	Shapes:   shapes,
	Check:    checkWalks,
	Moves:    stiller,
}
