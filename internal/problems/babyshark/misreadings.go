package babyshark

import (
	"slices"

	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

var misreadings = append(problem.Variants("first-found-wins", grid.SideOrders, firstFoundWins), []problem.Edit[rules]{
	{ID: "leftmost-before-topmost", Apply: func(r *rules) {
		r.choose = func(tied []grid.Point) grid.Point {
			return slices.MinFunc(tied, func(a, b grid.Point) int { return a.Transposed().Compare(b.Transposed()) })
		}
	}},
	{ID: "distance-ignores-walls", Apply: func(r *rules) { r.nearest = nearestIgnoringWalls }},

	{ID: "equal-fish-blocks", Apply: func(r *rules) {
		passes := r.passes
		r.passes = func(fish, size int) bool { return fish != size && passes(fish, size) }
	}},
	{ID: "eats-equal-fish", Apply: func(r *rules) { r.eats = func(fish, size int) bool { return fish <= size } }},
	{ID: "bigger-fish-passable", Apply: func(r *rules) {
		passes := r.passes
		r.passes = func(fish, size int) bool { return fish > size || passes(fish, size) }
	}},

	{ID: "start-cell-stays-nine", Apply: func(r *rules) { r.startCell = sharkMark }},
	{ID: "start-cell-stays-nine", Apply: func(r *rules) { // but is never eaten
		eats := r.eats
		r.startCell, r.eats = sharkMark, func(fish, size int) bool { return fish != sharkMark && eats(fish, size) }
	}},

	{ID: "meal-count-not-reset", Apply: func(r *rules) {
		grow := r.grow
		r.grow = func(s *sea) {
			meals := s.meals
			grow(s)
			s.meals = meals
		}
	}},
	{ID: "growth-counts-fish-size", Apply: func(r *rules) { r.worth = func(fish int) int { return fish } }},

	{ID: "stops-at-unreachable-fish", Apply: func(r *rules) {
		nearest := r.nearest
		r.nearest = func(s *sea) ([]grid.Point, int) {
			if s.walledOff() != nil {
				return nil, 0
			}
			return nearest(s)
		}
	}},
}...)

func firstFoundWins(r *rules, order int) {
	r.sides = grid.SideOrder(r.sides, order)
	r.choose = func(tied []grid.Point) grid.Point { return tied[0] }
}

func nearestIgnoringWalls(s *sea) (tied []grid.Point, seconds int) {
	for cell := range s.reachable {
		switch distance := s.shark.Distance(cell); {
		case !s.isFood(cell):
		case tied == nil || distance < seconds:
			tied, seconds = []grid.Point{cell}, distance
		case distance == seconds:
			tied = append(tied, cell)
		}
	}
	return tied, seconds
}
