package sharkclone

import (
	"embed"
	"math/rand/v2"
	"slices"

	"sangeo/examples"
	"sangeo/internal/format"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run -C pacman sangeo/tools/mine pacman

//go:embed pacman
var codetreeFiles embed.FS

// Codetree is 팩맨, that site's retelling. Its input has another order, and numbers the directions its
// own way.
var Codetree = &problem.Problem{
	ID:       "pacman",
	Title:    text.Entry{EN: "Pacman", KO: "팩맨"},
	Link:     "https://www.codetree.ai/training-field/frequent-problems/problems/pacman",
	Judge:    &problem.Codetree,
	Year:     2021,
	Limits:   problem.CodetreeLimits,
	Files:    problem.Folder(codetreeFiles, "pacman"),
	Examples: examples.For("pacman"),
	Model: &problem.Rules[rules]{
		Right: statement,
		Edits: problem.Only(misreadings, "scent-one-round", "scent-on-empty-cells", "no-revisit"),
		Scene: scene,
		Play: func(in *format.Input, r rules, told *problem.Story) problem.Prediction {
			return play(renumbered(in), r, told)
		},
	},
	Shapes: []problem.Shape{
		problem.Tiny,
		forPacman(shapes[1]),
		forPacman(shapes[2]),
		forPacman(shapes[3]),
		// Near the million that is allowed, accepted Python programs take many times as long as they do on Codetree.
		forPacman(problem.Shape{Name: "max", Heavy: true, Where: "M = 10, S = 25", Adjust: cutShort(mostFish/8, func(s *start) bool {
			return s.answer(unedited) > mostFish/16
		})}),
	},
	Check: func(in *format.Input, say problem.Say) format.Violations {
		return startOf(renumbered(in)).checkFishCount(in.Line("S", 0), say)
	},
	Steps: Problem.Steps,
}

// renumbered turns either site's directions into the other's. One goes clockwise from left, and the
// other anticlockwise from up.
func renumbered(in *format.Input) *format.Input {
	directions := slices.Clone(in.Ints("d"))
	for i, direction := range directions {
		directions[i] = (11-direction)%8 + 1
	}
	return in.With(format.Values{"d": directions})
}

func forPacman(shape problem.Shape) problem.Shape {
	adjust := shape.Adjust
	shape.Adjust = func(rng *rand.Rand, in *format.Input) *format.Input {
		if in = adjust(rng, in); in == nil {
			return nil
		}
		return renumbered(in)
	}
	return shape
}
