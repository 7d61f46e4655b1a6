// Package sharkclone is Baekjoon 23290, 마법사 상어와 복제: fish are copied every round, while a
// shark takes the three steps that eat the most.
package sharkclone

import (
	"time"

	"sangeo/examples"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

const (
	size     = 4
	cells    = size * size
	mostFish = 1_000_000
)

var (
	fishBound   = problem.Bound{Name: "M", Min: 1, Max: 10, Hard: 1_000_000}
	roundsBound = problem.Bound{Name: "S", Min: 1, Max: 100, Hard: 10_000}
)

// Problem is Wizard Shark and Cloning.
var Problem = &problem.Problem{
	ID:          "23290",
	Aliases:     []string{"shark-clone", "boj23290"},
	Title:       text.Entry{EN: "Wizard Shark and Cloning", KO: "마법사 상어와 복제"},
	Link:        "https://www.acmicpc.net/problem/23290",
	Judge:       &problem.Baekjoon,
	Limits:      problem.Limits{Time: 2 * time.Second, MemoryMB: 1024},
	Manual:      manual,
	Bounds:      []*problem.Bound{&fishBound, &roundsBound},
	Read:        read,
	Samples:     examples.Inputs("23290"),
	Shapes:      shapes,
	Suite:       suite,
	Misreadings: misreadings,
	Growth:      problem.Growth{Size: "S", Ladder: ladder, Cause: slowCause},
	Scene:       scene,
	Programs:    examples.For("23290"),
}
