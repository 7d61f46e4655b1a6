package sharkfireball

import (
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

var misreadings = []problem.Edit[rules]{
	{ID: "negative-wrap-mirrored", Apply: func(r *rules) {
		r.fly = func(f fireball, size int) (fireball, bool) {
			to := f.unwrapped()
			f.cell = grid.Point{Row: max(to.Row, -to.Row) % size, Column: max(to.Column, -to.Column) % size}
			return f, true
		}
	}},
	{ID: "diagonal-wrap-moves-one-axis", Apply: func(r *rules) { r.fly = flyWrappingOneAxis }},
	{ID: "no-wraparound", Apply: func(r *rules) {
		fly := r.fly
		r.fly = func(f fireball, size int) (fireball, bool) {
			after, _ := fly(f, size)
			return after, f.unwrapped().Inside(size, size)
		}
	}},
	{ID: "speed-stored-mod-n", Apply: func(r *rules) { // an average of such speeds is below N too
		fly := r.fly
		r.fly = func(f fireball, size int) (fireball, bool) {
			f.speed %= size
			return fly(f, size)
		}
	}},

	{ID: "parity-of-direction-sum", Apply: func(r *rules) { r.straight = func(met totals) bool { return met.odd%2 == 0 } }},
	{ID: "all-odd-counts-as-mixed", Apply: func(r *rules) { r.straight = func(met totals) bool { return met.odd == 0 } }},
	{ID: "pieces-move-at-once", Apply: func(r *rules) {
		split := r.split
		r.split = func(s *sky, met []fireball) []fireball {
			pieces := split(s, met)
			for i, piece := range pieces {
				pieces[i].cell = piece.cell.Plus(directions[piece.direction]).Wrapped(s.size, s.size)
			}
			return pieces
		}
	}},

	{ID: "lone-fireball-splits", Apply: func(r *rules) { r.alone = r.split }},
	{ID: "lone-fireball-lost", Apply: func(r *rules) {
		r.alone = func(s *sky, one []fireball) []fireball {
			s.story.loses(one[0])
			return nil
		}
	}},

	{ID: "zero-mass-survives", Apply: func(r *rules) { r.lightest = 0 }},
	{ID: "speed-divided-by-four", Apply: func(r *rules) { r.speed = func(met totals) int { return met.speed / pieceCount } }},
	{ID: "mass-floored-one-by-one", Apply: func(r *rules) {
		r.mass = func(met []fireball) (mass int) {
			for _, f := range met {
				mass += f.mass / massDivisor
			}
			return mass
		}
	}},
}

// flyWrappingOneAxis holds one coordinate still in a step where only the other wraps.
func flyWrappingOneAxis(f fireball, size int) (fireball, bool) {
	step := directions[f.direction]
	if step.Row == 0 || step.Column == 0 {
		return flyWrapping(f, size)
	}
	for left := f.speed; left > 0; left-- {
		down, across := roomAhead(f.cell.Row, step.Row, size), roomAhead(f.cell.Column, step.Column, size)
		free := min(down, across)
		if left <= free {
			f.cell = f.cell.Plus(step.Times(left))
			break
		}
		f.cell, left = f.cell.Plus(step.Times(free)), left-free
		if down == free {
			f.cell.Row = size - 1 - f.cell.Row
		}
		if across == free {
			f.cell.Column = size - 1 - f.cell.Column
		}
	}
	return f, true
}

// roomAhead counts the steps from a row or column to the edge.
func roomAhead(place, step, size int) int {
	if step < 0 {
		return place
	}
	return size - 1 - place
}
