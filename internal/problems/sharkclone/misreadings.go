package sharkclone

import (
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

var misreadings = []problem.Edit[rules]{
	{ID: "scent-on-empty-cells", Apply: func(r *rules) {
		eat := r.eat
		r.eat = func(s *sea, cell grid.Point) {
			eat(s, cell)
			s.layScent(cell)
		}
	}},

	{ID: "no-revisit", Apply: func(r *rules) { forbid(r, func(_ *sea, way route) bool { return way.revisits() }) }},
	{ID: "no-revisit", Apply: func(r *rules) { // the starting cell counts as entered
		forbid(r, func(s *sea, way route) bool { return way.revisits() || way.enters(s.shark) })
	}},
	{ID: "revisit-counts-twice", Apply: func(r *rules) {
		addScore(r, 1, func(_ *sea, way route) (grid.Point, bool) { return way.end(), way.revisits() })
	}},

	{ID: "stays-when-nothing-to-eat", Apply: func(r *rules) {
		moveShark := r.moveShark
		r.moveShark = func(s *sea) {
			if _, score := s.bestRoute(); score > 0 {
				moveShark(s)
			} else if s.story.Story != nil {
				s.story.Announce("stay", "cell", s.shark).At(s.shark)
			}
		}
	}},
	{ID: "eats-start-cell", Apply: func(r *rules) {
		r.moveShark = inTurn(func(s *sea) { s.eatAndLeaveScent(s.shark) }, r.moveShark)
	}},
	{ID: "eats-start-cell", Apply: func(r *rules) { // and leaves no scent there
		r.moveShark = inTurn(func(s *sea) {
			scent := s.scent
			s.eatAndLeaveScent(s.shark)
			s.scent = scent
		}, r.moveShark)
	}},

	{ID: "route-order", Apply: routeOrder},
	{ID: "last-tie-wins", Apply: lastTieWins},

	{ID: "fish-turn-clockwise", Apply: func(r *rules) { r.turn = clockwise }},
	{ID: "fish-keeps-direction", Apply: func(r *rules) {
		swim := r.swim
		r.swim = func(s *sea, f fish) (fish, bool) {
			after, lives := swim(s, f)
			return fish{after.cell, f.facing}, lives
		}
	}},
	{ID: "blocked-fish-vanishes", Apply: func(r *rules) {
		swim := r.swim
		r.swim = func(s *sea, f fish) (fish, bool) {
			after, _ := swim(s, f)
			return after, after.cell != f.cell
		}
	}},

	{ID: "scent-one-round", Apply: func(r *rules) { r.scentLasts-- }},
	{ID: "scent-three-rounds", Apply: func(r *rules) { r.scentLasts++ }},

	{ID: "copy-after-move", Apply: func(r *rules) { r.moveFish = inTurn(r.moveFish, func(s *sea) { s.copies = s.school }) }},
	{ID: "copy-lost-on-shark", Apply: func(r *rules) { r.moveShark = inTurn(r.moveShark, loseCopiesOnShark) }},
	{ID: "copy-lost-on-shark", Apply: func(r *rules) { r.moveShark = inTurn(loseCopiesOnShark, r.moveShark) }}, // on its old cell

	{ID: "scent-never-goes", Apply: func(r *rules) { r.fadeScent = func(*sea) {} }},
	{ID: "start-cell-scores-nothing", Apply: func(r *rules) {
		addScore(r, -1, func(s *sea, way route) (grid.Point, bool) { return s.shark, way.enters(s.shark) })
	}},
}

func routeOrder(r *rules) { r.tieOrder = [4]step{up, down, left, right} }

func lastTieWins(r *rules) { r.beats = func(score, bestScore int) bool { return score >= bestScore } }

// forbid gives some routes a score that nothing can make up for.
func forbid(r *rules, forbidden func(*sea, route) bool) {
	score := r.score
	r.score = func(s *sea, way route) int {
		if forbidden(s, way) {
			return -4 * mostCounted
		}
		return score(s, way)
	}
}

// addScore counts one cell of some routes once more, or once less.
func addScore(r *rules, times int, counted func(*sea, route) (grid.Point, bool)) {
	score := r.score
	r.score = func(s *sea, way route) int {
		if cell, applies := counted(s, way); applies {
			return score(s, way) + times*s.school.count(cell)
		}
		return score(s, way)
	}
}

func inTurn(first, second func(*sea)) func(*sea) {
	return func(s *sea) {
		first(s)
		second(s)
	}
}

func loseCopiesOnShark(s *sea) { clear(s.copies.at(s.shark)[:]) }
