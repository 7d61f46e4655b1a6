// Package swimfinal is SWEA 4193, 수영대회 결승전: the fastest swim past islands and whirlpools
// that rest every third second.
package swimfinal

import (
	"time"

	"sangeo/examples"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

const (
	period      = 3 // whirlpools rest in the last second of each period
	unreachable = -1
)

var (
	casesBound = problem.Bound{Name: "T", Min: 1, Max: 50, Least: 1, Hard: 1_000_000}
	sizeBound  = problem.Bound{Name: "N", Min: 2, Max: 15, Least: 1, Hard: 4096}
)

// Problem is Swimming Final.
var Problem = &problem.Problem{
	ID:          "4193",
	Aliases:     []string{"swim-final", "swea4193"},
	Title:       text.Entry{EN: "Swimming Final", KO: "수영대회 결승전"},
	Link:        "https://swexpertacademy.com/main/code/userProblem/userProblemDetail.do?contestProbId=AWKaG6_6AGQDFARV",
	Judge:       &problem.SWEA,
	Limits:      problem.Limits{Time: 2 * time.Second, MemoryMB: 256, Assumed: true},
	Manual:      manual,
	Bounds:      []*problem.Bound{&casesBound, &sizeBound},
	Read:        read,
	Samples:     examples.Inputs("4193"),
	Shapes:      shapes,
	Suite:       suite,
	Misreadings: misreadings,
	Growth:      problem.Growth{Size: "N", Ladder: ladder, Cause: slowCause},
	Scene:       scene,
	Programs:    examples.For("4193"),
}
