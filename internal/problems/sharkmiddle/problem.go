// Package sharkmiddle is Baekjoon 21609, 상어 중학교: the largest group of blocks goes, and the
// rest fall, turn and fall again.
package sharkmiddle

import (
	"embed"
	"time"

	"sangeo/examples"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run sangeo/tools/mine 21609

//go:embed *.txt *.md
var files embed.FS

// Problem is Shark Middle School.
var Problem = &problem.Problem{
	ID:       "21609",
	Aliases:  []string{"shark-middle", "boj21609"},
	Title:    text.Entry{EN: "Shark Middle School", KO: "상어 중학교"},
	Link:     "https://www.acmicpc.net/problem/21609",
	Judge:    &problem.Baekjoon,
	Year:     2021,
	Limits:   problem.Limits{Time: time.Second, MemoryMB: 1024, NoExtraTime: true},
	Files:    files,
	Examples: examples.For("21609"),
	Model:    &problem.Rules[rules]{Right: statement, Edits: misreadings, Play: play, Scene: scene},
	Shapes:   shapes,
	Growth:   problem.Growth{Size: "N", Steps: []int{6, 8, 10, 12, 14, 17, 20}, Shape: longGame},
	Steps:    statement.countRounds,
	Moves:    statement.laterStart,
}
