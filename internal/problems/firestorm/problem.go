// Package firestorm is Baekjoon 20058, 마법사 상어와 파이어스톰: blocks of a board of ice turn, and
// the ice melts wherever it has too few icy neighbours.
package firestorm

import (
	"embed"
	"time"

	"sangeo/examples"
	"sangeo/internal/format"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run sangeo/tools/mine 20058

//go:embed *.txt *.md
var files embed.FS

// Problem is Wizard Shark and Firestorm.
var Problem = &problem.Problem{
	ID:       "20058",
	Aliases:  []string{"firestorm", "boj20058"},
	Title:    text.Entry{EN: "Wizard Shark and Firestorm", KO: "마법사 상어와 파이어스톰"},
	Link:     "https://www.acmicpc.net/problem/20058",
	Judge:    &problem.Baekjoon,
	Year:     2020,
	Limits:   problem.Limits{Time: time.Second, MemoryMB: 512},
	Files:    files,
	Examples: examples.For("20058"),
	Model:    &problem.Rules[rules]{Right: statement, Edits: misreadings, Play: play, Scene: scene},
	Solver:   func(in *format.Input, _ problem.SolveOptions) string { return startOf(in).solve().String() },
	Quick:    readQuickly,
	Shapes:   shapes,
	Growth:   problem.Growth{Size: "Q", Steps: []int{15, 30, 60, 125, 250, 500, 1000}, Shape: solidIce},
	Check:    func(in *format.Input, say problem.Say) format.Violations { return startOf(in).solve().check(say) },
	Steps:    func(in *format.Input, _ string) int { return in.Int("Q") },
	Moves:    statement.laterStart,
}
