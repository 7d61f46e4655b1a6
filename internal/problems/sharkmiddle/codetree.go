package sharkmiddle

import (
	"cmp"
	"embed"
	"slices"

	"sangeo/examples"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

//go:generate go run -C colour-bombs sangeo/tools/mine colour-bombs

//go:embed colour-bombs
var codetreeFiles embed.FS

// Codetree is 색깔 폭탄, that site's retelling. It breaks ties between groups its own way.
var Codetree = &problem.Problem{
	ID:       "colour-bombs",
	Title:    text.Entry{EN: "Colour Bombs", KO: "색깔 폭탄"},
	Link:     "https://www.codetree.ai/training-field/frequent-problems/problems/colored-bomb",
	Judge:    &problem.Codetree,
	Year:     2021,
	Limits:   problem.CodetreeLimits,
	Files:    problem.Folder(codetreeFiles, "colour-bombs"),
	Examples: examples.For("colour-bombs"),
	Model:    &problem.Rules[rules]{Right: bombs, Play: play, Scene: scene},
	Shapes:   []problem.Shape{shapes[0], shapes[1], longGame(largest)},
	Steps:    bombs.countRounds,
	Moves:    bombs.laterStart,
}

var bombs = problem.Edited(statement, func(r *rules) {
	r.anchor = func(played *game, g group) grid.Point {
		return slices.MaxFunc(g.cells, func(a, b grid.Point) int {
			return cmp.Or(played.board.At(a)-played.board.At(b), lowerThenLeft(a, b)) // a colour is more than red
		})
	}
	r.byRainbows = func(a, b int) int { return b - a }
	r.byAnchor = lowerThenLeft
	r.stated = func(a, b group) (int, int) { return b.rainbows - a.rainbows, lowerThenLeft(a.anchor, b.anchor) }
})

func lowerThenLeft(a, b grid.Point) int { return cmp.Or(a.Row-b.Row, b.Column-a.Column) }
