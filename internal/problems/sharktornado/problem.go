// Package sharktornado is Baekjoon 20057, 마법사 상어와 토네이도: a tornado spirals out from the
// centre, and scatters the sand of each cell that it enters.
package sharktornado

import (
	"embed"
	"time"

	"sangeo/examples"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run sangeo/tools/mine 20057

//go:embed *.txt *.md
var files embed.FS

// Problem is Wizard Shark and Tornado.
var Problem = &problem.Problem{
	ID:       "20057",
	Aliases:  []string{"shark-tornado", "boj20057"},
	Title:    text.Entry{EN: "Wizard Shark and Tornado", KO: "마법사 상어와 토네이도"},
	Retold:   text.Entry{EN: "Cleaning Is Fun", KO: "청소는 즐거워"},
	Link:     "https://www.acmicpc.net/problem/20057",
	Judge:    &problem.Baekjoon,
	Year:     2020,
	Limits:   problem.Limits{Time: time.Second, MemoryMB: 512},
	Files:    files,
	Examples: examples.For("20057"),
	Model:    &problem.Rules[rules]{Right: statement, Edits: misreadings, Play: play, Scene: scene},
	Shapes:   shapes,
	Growth:   problem.Growth{Size: "N", Steps: []int{31, 61, 125, 249, 499}, Shape: randomOfSize},
	Steps:    movesWithSand,
}
