package adultshark

import (
	"embed"

	"sangeo/examples"
	"sangeo/internal/format"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run -C monopoly sangeo/tools/mine monopoly

//go:embed monopoly
var codetreeFiles embed.FS

// Codetree is 승자독식 모노폴리, that site's retelling. A finish in turn 1000 is too late there.
var Codetree = &problem.Problem{
	ID:       "monopoly",
	Title:    text.Entry{EN: "Winner Takes All", KO: "승자독식 모노폴리"},
	Link:     "https://www.codetree.ai/training-field/frequent-problems/problems/odd-monopoly",
	Judge:    &problem.Codetree,
	Year:     2020,
	Limits:   problem.CodetreeLimits,
	Files:    problem.Folder(codetreeFiles, "monopoly"),
	Examples: examples.For("monopoly"),
	Model:    &problem.Rules[rules]{Right: monopoly, Edits: problem.Only(misreadings, "sequential-moves", "second-1001"), Play: play, Scene: scene},
	Solver: func(in *format.Input, options problem.SolveOptions) string {
		return problem.Prints(startOf(in).finish(monopoly.lastSecond, options)).Output
	},
	Shapes: append(problem.Light(shapes), fullBoard(14)), // on Codetree, accepted programs take no longer

	Check: checkFirstMoves,
	Steps: secondsToFollow,
	Moves: laterStarts,
}

var monopoly = problem.Edited(statement, func(r *rules) { r.lastSecond-- })
