// Package sharkelementary is Baekjoon 21608, 상어 초등학교: pupils take seats one at a time, each
// beside as many friends as can be.
package sharkelementary

import (
	"embed"
	"time"

	"sangeo/examples"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run sangeo/tools/mine 21608

//go:embed *.txt *.md
var files embed.FS

// Problem is Shark Elementary School.
var Problem = &problem.Problem{
	ID:       "21608",
	Aliases:  []string{"shark-elementary", "boj21608"},
	Title:    text.Entry{EN: "Shark Elementary School", KO: "상어 초등학교"},
	Retold:   text.Entry{EN: "Ride Seating", KO: "놀이기구 탑승"},
	Link:     "https://www.acmicpc.net/problem/21608",
	Judge:    &problem.Baekjoon,
	Year:     2021,
	Limits:   problem.Limits{Time: time.Second, MemoryMB: 1024, ExtraTimeAssumed: true},
	Files:    files,
	Examples: examples.For("21608"),
	Model:    &problem.Rules[rules]{Right: statement, Edits: misreadings, Play: play, Scene: scene},
	Shapes:   shapes,
	Growth:   problem.Growth{Size: "N", Steps: []int{6, 8, 10, 12, 14, 17, 20}},
	Moves:    smallerClasses,
}
