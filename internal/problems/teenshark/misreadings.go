package teenshark

import (
	"slices"

	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

var misreadings = []problem.Edit[rules]{
	{ID: "shark-stops-at-empty-cell", Apply: stopsAtEmptyCell},
	{ID: "shark-takes-nearest-fish", Apply: func(r *rules) {
		narrow(r, func(_ *sea, prey []grid.Point) []grid.Point { return prey[:1] })
	}},
	{ID: "shark-takes-biggest-fish", Apply: func(r *rules) {
		narrow(r, func(s *sea, prey []grid.Point) []grid.Point {
			return []grid.Point{slices.MaxFunc(prey, func(a, b grid.Point) int { return s.at(a) - s.at(b) })}
		})
	}},
	{ID: "first-fish-not-counted", Apply: func(r *rules) {
		enter := r.enter
		r.enter = func(s *sea) {
			enter(s)
			s.total = 0
		}
	}},

	{ID: "fish-move-in-board-order", Apply: func(r *rules) { r.order = (*sea).living }},
	{ID: "fish-turn-clockwise", Apply: func(r *rules) { r.turn = clockwise }},
	{ID: "fish-keeps-direction", Apply: func(r *rules) {
		swim := r.swim
		r.swim = func(s *sea, from grid.Point, way int) {
			facing := s.facing
			swim(s, from, way)
			s.facing = facing
		}
	}},
	{ID: "swap-leaves-directions", Apply: func(r *rules) {
		swim := r.swim
		r.swim = func(s *sea, from grid.Point, way int) {
			mover := s.at(from)
			swim(s, from, way)
			if other := s.at(from); other != noFish {
				s.facing[mover], s.facing[other] = s.facing[other], s.facing[mover]
			}
		}
	}},
	{ID: "empty-cell-blocks-fish", Apply: func(r *rules) {
		isOpen := r.isOpen
		r.isOpen = func(s *sea, cell grid.Point) bool { return isOpen(s, cell) && s.at(cell) != noFish }
	}},

	{ID: "turns-leak-between-branches", Apply: func(r *rules) { r.goBack = func(s, tried *sea) { s.facing = tried.facing } }},
}

func stopsAtEmptyCell(r *rules) {
	narrow(r, func(s *sea, prey []grid.Point) []grid.Point {
		for i, cell := range prey {
			if cell != s.shark.Plus(directions[s.sharkFacing].Times(i+1)) {
				return prey[:i]
			}
		}
		return prey
	})
}

// narrow leaves the shark fewer choices, where it has any.
func narrow(r *rules, keep func(*sea, []grid.Point) []grid.Point) {
	prey := r.prey
	r.prey = func(s *sea) []grid.Point {
		if all := prey(s); len(all) > 0 {
			return keep(s, all)
		}
		return nil
	}
}
