// Package adultshark is Baekjoon 19237, 어른 상어: sharks move by their own orders of preference
// and lay scent, until only shark 1 is left.
package adultshark

import (
	"time"

	"sangeo/examples"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

// lastSecond is the last second at which a finish counts.
const lastSecond = 1000

var (
	sizeBound     = problem.Bound{Name: "N", Min: 2, Max: 20, Least: 2, Hard: 1000}
	sharksBound   = problem.Bound{Name: "M", Min: 2, Max: 400, Least: 1, Hard: 1_000_000}
	strengthBound = problem.Bound{Name: "k", Min: 1, Max: 1000, Least: 1, Hard: 1_000_000_000}
)

// Problem is Adult Shark.
var Problem = &problem.Problem{
	ID:          "19237",
	Aliases:     []string{"adult-shark", "boj19237"},
	Title:       text.Entry{EN: "Adult Shark", KO: "어른 상어"},
	Link:        "https://www.acmicpc.net/problem/19237",
	Judge:       &problem.Baekjoon,
	Limits:      problem.Limits{Time: time.Second, MemoryMB: 512},
	Manual:      manual,
	Bounds:      []*problem.Bound{&sizeBound, &sharksBound, &strengthBound},
	MaxSeconds:  lastSecond,
	Read:        read,
	Samples:     examples.Inputs("19237"),
	Shapes:      shapes,
	Suite:       suite,
	Misreadings: misreadings,
	Growth:      problem.Growth{Size: "N", Ladder: ladder, Cause: slowCause},
	Scene:       scene,
	Programs:    examples.For("19237"),
}
