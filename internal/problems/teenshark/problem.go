// Package teenshark is Baekjoon 19236, 청소년 상어: fish change places between a shark's meals, and
// the shark picks its meals for the greatest total.
package teenshark

import (
	"embed"
	"time"

	"sangeo/examples"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run sangeo/tools/mine 19236

//go:embed *.txt *.md
var files embed.FS

// Problem is Teenage Shark.
var Problem = &problem.Problem{
	ID:       "19236",
	Aliases:  []string{"teen-shark", "boj19236"},
	Title:    text.Entry{EN: "Teenage Shark", KO: "청소년 상어"},
	Retold:   text.Entry{EN: "Tag Chess", KO: "술래잡기 체스"},
	Link:     "https://www.acmicpc.net/problem/19236",
	Judge:    &problem.Baekjoon,
	Year:     2020,
	Limits:   problem.Limits{Time: time.Second, MemoryMB: 512, NoExtraTime: true},
	Files:    files,
	Examples: examples.For("19236"),
	Model:    &problem.Rules[rules]{Right: statement, Edits: misreadings, Play: play, Scene: scene},
	Shapes:   shapes,
	Steps:    countMeals,
	Moves:    swappedFish,
}
