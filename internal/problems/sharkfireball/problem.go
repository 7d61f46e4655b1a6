// Package sharkfireball is Baekjoon 20056, 마법사 상어와 파이어볼: fireballs fly round a board whose
// edges join, and those that meet split into four.
package sharkfireball

import (
	"embed"
	"time"

	"sangeo/examples"
	"sangeo/internal/format"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run sangeo/tools/mine 20056

//go:embed *.txt *.md
var files embed.FS

// Problem is Wizard Shark and Fireballs.
var Problem = &problem.Problem{
	ID:       "20056",
	Aliases:  []string{"shark-fireball", "boj20056"},
	Title:    text.Entry{EN: "Wizard Shark and Fireballs", KO: "마법사 상어와 파이어볼"},
	Retold:   text.Entry{EN: "Atom Collision", KO: "원자 충돌"},
	Link:     "https://www.acmicpc.net/problem/20056",
	Judge:    &problem.Baekjoon,
	Year:     2020,
	Limits:   problem.Limits{Time: time.Second, MemoryMB: 512},
	Files:    files,
	Examples: examples.For("20056"),
	Model:    &problem.Rules[rules]{Right: statement, Edits: misreadings, Play: play, Scene: scene},
	Solver:   solve,
	Shapes:   shapes,
	Growth:   problem.Growth{Size: "N", Steps: []int{5, 10, 20, 30, 40, 50}, Shape: nothingMeetsOfSize},
	Steps:    func(in *format.Input, _ string) int { return in.Int("K") },
	Moves:    simplerInputs,
}
