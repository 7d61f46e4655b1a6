// Package babyshark is Baekjoon 16236, 아기 상어: a shark walks to the nearest smaller fish, again and
// again, and grows as it eats.
package babyshark

import (
	"embed"
	"time"

	"sangeo/examples"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run sangeo/tools/mine 16236

//go:embed *.txt *.md
var files embed.FS

// Problem is Baby Shark.
var Problem = &problem.Problem{
	ID:       "16236",
	Aliases:  []string{"baby-shark", "boj16236"},
	Title:    text.Entry{EN: "Baby Shark", KO: "아기 상어"},
	Retold:   text.Entry{EN: "Battle Robot", KO: "전투 로봇"},
	Link:     "https://www.acmicpc.net/problem/16236",
	Judge:    &problem.Baekjoon,
	Year:     2018,
	Limits:   problem.Limits{Time: 2 * time.Second, MemoryMB: 512},
	Files:    files,
	Examples: examples.For("16236"),
	Model:    &problem.Rules[rules]{Right: statement, Edits: misreadings, Play: play, Scene: scene},
	Shapes:   shapes,
	Growth:   problem.Growth{Size: "N", Steps: []int{8, 10, 12, 14, 16, 18, 20}, Shape: farShoal},
	Steps:    countMeals,
}
