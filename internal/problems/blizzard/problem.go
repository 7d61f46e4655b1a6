// Package blizzard is Baekjoon 21611, 마법사 상어와 블리자드: marbles on a spiral are shattered, close
// up, explode in long runs, and are rewritten as the lengths and kinds of their runs.
package blizzard

import (
	"embed"
	"time"

	"sangeo/examples"
	"sangeo/internal/format"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run sangeo/tools/mine 21611

//go:embed *.txt *.md
var files embed.FS

// Problem is Wizard Shark and Blizzard.
var Problem = &problem.Problem{
	ID:       "21611",
	Aliases:  []string{"blizzard", "boj21611"},
	Title:    text.Entry{EN: "Wizard Shark and Blizzard", KO: "마법사 상어와 블리자드"},
	Link:     "https://www.acmicpc.net/problem/21611",
	Judge:    &problem.Baekjoon,
	Year:     2021,
	Limits:   problem.Limits{Time: time.Second, MemoryMB: 1024, NoExtraTime: true},
	Files:    files,
	Examples: examples.For("21611"),
	Model:    &problem.Rules[rules]{Right: statement, Edits: misreadings, Play: play, Scene: scene},
	Shapes:   shapes,
	Growth:   problem.Growth{Size: "N", Steps: []int{9, 13, 19, 27, 37, 49}, Shape: fullBoard},
	Check:    checkLine,
	Steps:    func(in *format.Input, _ string) int { return in.Int("M") },
	Moves:    statement.shorterLines,
}
