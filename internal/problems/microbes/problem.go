// Package microbes is SWEA 2382, 미생물 격리: colonies move, halve at the edge, and merge.
package microbes

import (
	"embed"
	"time"

	"sangeo/examples"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run sangeo/tools/mine 2382

//go:embed *.txt *.md
var files embed.FS

// Problem is Microbe Quarantine.
var Problem = &problem.Problem{
	ID:       "2382",
	Title:    text.Entry{EN: "Microbe Quarantine", KO: "미생물 격리"},
	Link:     "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AV597vbqAH0DFAVl",
	Judge:    &problem.SWEA,
	Year:     2017,
	Limits:   problem.Limits{Time: 5 * time.Second, MemoryMB: 256, ExtraTimeAssumed: true},
	Files:    files,
	Examples: examples.For("2382"),
	Model:    &problem.Rules[rules]{Right: statement, Edits: misreadings, Play: play, Scene: scene},
	Shapes:   shapes,
	Check:    checkMeetings,
}
