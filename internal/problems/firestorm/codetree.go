package firestorm

import (
	"embed"

	"sangeo/examples"
	"sangeo/internal/format"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run -C glacier sangeo/tools/mine glacier

//go:embed glacier
var codetreeFiles embed.FS

// Codetree is 회전하는 빙하, that site's retelling. There a block's quarters change places, and do not turn.
var Codetree = &problem.Problem{
	ID:       "glacier",
	Title:    text.Entry{EN: "Rotating Glacier", KO: "회전하는 빙하"},
	Link:     "https://www.codetree.ai/training-field/frequent-problems/problems/rotating-glacier",
	Judge:    &problem.Codetree,
	Year:     2020,
	Limits:   problem.CodetreeLimits,
	Files:    problem.Folder(codetreeFiles, "glacier"),
	Examples: examples.For("glacier"),
	Model:    &problem.Rules[rules]{Right: glacier, Edits: problem.Only(misreadings, "no-ice-not-zero"), Play: play, Scene: scene},
	Shapes:   append(problem.Light(shapes), longestOnCodetree),
	Doubt: func(in *format.Input) (reason string) {
		if startOf(in).play(glacier, nil).Accepts != nil {
			return "lone-cells"
		}
		return ""
	},
	Steps: Problem.Steps,
	Moves: glacier.laterStart,
}

// With all 1000 turns, accepted Python programs take several times as long as they do on Codetree.
var longestOnCodetree = problem.Shape{Name: "max", Heavy: true, Scale: format.Largest, Where: "Q = 150, ice >= 50"}

var glacier = problem.Edited(statement, slideQuarters)
