// Package fishingking is Baekjoon 17143, 낚시왕: an angler takes one shark from each column, while
// the rest bounce between the edges and eat each other.
package fishingking

import (
	"embed"
	"time"

	"sangeo/examples"
	"sangeo/internal/format"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run sangeo/tools/mine 17143

//go:embed *.txt *.md
var files embed.FS

// Problem is Fishing King.
var Problem = &problem.Problem{
	ID:       "17143",
	Aliases:  []string{"fishing-king", "boj17143"},
	Title:    text.Entry{EN: "Fishing King", KO: "낚시왕"},
	Retold:   text.Entry{EN: "Biology Lab Intern", KO: "생명과학부 랩 인턴"},
	Link:     "https://www.acmicpc.net/problem/17143",
	Judge:    &problem.Baekjoon,
	Year:     2019,
	Limits:   problem.Limits{Time: time.Second, MemoryMB: 512},
	Files:    files,
	Examples: examples.For("17143"),
	Model:    &problem.Rules[rules]{Right: statement, Edits: misreadings, Play: play, Scene: scene},
	Solver:   solve,
	Quick:    readQuickly,
	Shapes:   shapes,
	Growth:   problem.Growth{Size: "C", Steps: []int{20, 40, 60, 80, 100}, Shape: nobodyEatenOfSide},
	Steps:    func(in *format.Input, _ string) int { return in.Int("C") },
	Moves:    smallerNumbers,
}
