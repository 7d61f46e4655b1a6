package sharktornado

import (
	"cmp"
	"slices"

	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

var misreadings = slices.Concat([]problem.Edit[rules]{
	{ID: "remainder-is-55-percent", Apply: func(r *rules) { r.remainder = func(g gust) int { return g.lifted * 55 / 100 } }},
	{ID: "remainder-from-45-percent", Apply: func(r *rules) { r.remainder = func(g gust) int { return g.lifted - g.lifted*45/100 } }},
	{ID: "shares-rounded", Apply: func(r *rules) {
		r.portion = func(g gust, percent int) int { return (g.lifted*percent + 50) / 100 }
	}},
}, problem.Variants("shares-of-what-is-left", 2*len(shareOrders), sharesOfWhatIsLeft), []problem.Edit[rules]{
	{ID: "lost-shares-not-deducted", Apply: func(r *rules) {
		remainder := r.remainder
		r.remainder = func(g gust) int { return remainder(g) + g.lost }
	}},
	{ID: "lost-remainder-not-counted", Apply: func(r *rules) {
		remainder := r.remainder
		r.remainder = func(g gust) int {
			if g.facesOut {
				return 0
			}
			return remainder(g)
		}
	}},
	{ID: "sand-overwrites", Apply: func(r *rules) { r.pile = func(_, added int) int { return added } }},

	{ID: "pattern-not-rotated", Apply: func(r *rules) { r.facing = func(grid.Point) grid.Point { return grid.Left } }},
	{ID: "spiral-clockwise", Apply: func(r *rules) { r.legs = [4]grid.Point{grid.Left, grid.Up, grid.Right, grid.Down} }},
	{ID: "last-leg-missing", Apply: func(r *rules) { r.moves = func(size int) int { return size*size - size } }},
	{ID: "last-move-missing", Apply: func(r *rules) { r.moves = func(size int) int { return size*size - 2 } }},
})

// shareOrders are orders in which programs list the shares, as keys to sort them by. Ties keep the
// order of the rules.
var shareOrders = [...]func(share) int{
	func(share) int { return 0 },
	func(s share) int { return s.ahead },
	func(s share) int { return s.percent },
	func(s share) int { return -s.percent },
	func(s share) int { return -s.right }, // row by row, as in a drawing of a move to the left
}

// sharesOfWhatIsLeft has two variants for each order: the right side first, and its mirror image.
func sharesOfWhatIsLeft(r *rules, variant int) {
	key := shareOrders[variant/2]
	r.shares = slices.SortedStableFunc(slices.Values(r.shares), func(a, b share) int { return cmp.Compare(key(a), key(b)) })
	if variant%2 == 1 {
		for i := range r.shares {
			r.shares[i].right *= -1
		}
	}
	portion := r.portion
	r.portion = func(g gust, percent int) int {
		g.lifted -= g.shared
		return portion(g, percent)
	}
}
