package sharkmiddle

import (
	"cmp"
	"slices"

	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

var misreadings = []problem.Edit[rules]{
	{ID: "rainbow-claimed-once", Apply: func(r *rules) { r.isShared = func(int) bool { return false } }},
	{ID: "rainbow-count-ignored", Apply: func(r *rules) { r.byRainbows = func(_, _ int) int { return 0 } }},

	{ID: "anchor-may-be-rainbow", Apply: anchorMayBeRainbow},
	{ID: "anchor-is-last-block", Apply: anchorIsLastBlock},
	{ID: "first-anchor-wins", Apply: func(r *rules) {
		byAnchor := r.byAnchor
		r.byAnchor = func(a, b grid.Point) int { return byAnchor(b, a) }
	}},
	{ID: "leftmost-anchor-wins", Apply: func(r *rules) {
		byAnchor := r.byAnchor
		r.byAnchor = func(a, b grid.Point) int {
			a.Column, b.Column = b.Column, a.Column
			return byAnchor(a, b)
		}
	}},

	{ID: "single-block-scores", Apply: func(r *rules) { r.isGroup = func(group) bool { return true } }},
	{ID: "needs-two-coloured", Apply: func(r *rules) {
		isGroup := r.isGroup
		r.isGroup = func(g group) bool { return isGroup(g) && len(g.cells)-g.rainbows >= 2 }
	}},

	{ID: "turns-clockwise", Apply: func(r *rules) { r.turn = grid.Point.Clockwise }},
	{ID: "black-falls", Apply: func(r *rules) { r.hangs = func(int) bool { return false } }},
	{ID: "no-second-fall", Apply: func(r *rules) { r.fallAgain = func(*game) {} }},
}

func anchorMayBeRainbow(r *rules) {
	r.anchor = func(_ *game, g group) grid.Point { return slices.MinFunc(g.cells, grid.Point.Compare) }
}

func anchorIsLastBlock(r *rules) {
	r.anchor = func(played *game, g group) grid.Point {
		return slices.MaxFunc(g.cells, func(a, b grid.Point) int {
			return cmp.Or(played.board.At(a)-played.board.At(b), a.Compare(b)) // a colour is more than a rainbow
		})
	}
}
