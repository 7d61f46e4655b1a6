package raindance

import (
	"slices"

	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

var misreadings = []problem.Edit[rules]{
	{ID: "diagonals-wrap", Apply: func(r *rules) {
		r.diagonal = func(place grid.Point, size int) grid.Point { return place.Wrapped(size, size) }
	}},

	{ID: "cloud-by-cloud", Apply: cloudByCloud},
	{ID: "cloud-by-cloud", Apply: func(r *rules) { // the first clouds are listed from the bottom row
		cloudByCloud(r)
		firstClouds := r.firstClouds
		r.firstClouds = func(size int) []grid.Point { return slices.Concat(firstClouds(size)[2:], firstClouds(size)[:2]) }
	}},
	{ID: "cloud-by-cloud", Apply: func(r *rules) { // the last cloud first, as from a stack
		cloudByCloud(r)
		afterMoving(r, func(f *field) { slices.Reverse(f.clouds) })
	}},
	{ID: "cloud-by-cloud", Apply: func(r *rules) { // in the reading order of the new places
		cloudByCloud(r)
		afterMoving(r, sortClouds)
	}},

	{ID: "diagonals-before-rain", Apply: func(r *rules) {
		var before grid.Board[int]
		afterMoving(r, func(f *field) { before = f.water.Clone() })
		r.seen = func(_ *field, cell grid.Point) int { return before.At(cell) }
	}},
	{ID: "adds-diagonal-amounts", Apply: func(r *rules) {
		var found grid.Board[int]
		seen, copyWater := r.seen, r.copyWater
		r.copyWater = func(f *field) {
			found = f.water.Clone()
			for cell := range found.All() {
				found.Set(cell, seen(f, cell))
			}
			copyWater(f)
		}
		r.seen = func(_ *field, cell grid.Point) int { return found.At(cell) }
		r.gain = func(water int) int { return water }
	}},

	{ID: "rained-cells-form-clouds", Apply: func(r *rules) { r.barred = func(*field, grid.Point) bool { return false } }},
	{ID: "old-places-barred", Apply: func(r *rules) {
		var left grid.Board[int]
		moveClouds := r.moveClouds
		r.moveClouds = func(f *field) {
			left = f.cover()
			moveClouds(f)
		}
		r.barred = func(_ *field, cell grid.Point) bool { return left.At(cell) > 0 }
	}},
	{ID: "barred-for-ever", Apply: func(r *rules) { r.barred = func(f *field, cell grid.Point) bool { return f.rainedIn.At(cell) > 0 } }},
	{ID: "cloud-needs-three", Apply: func(r *rules) { r.cloudNeeds++ }},
	{ID: "last-clouds-not-formed", Apply: func(r *rules) {
		formClouds := r.formClouds
		r.formClouds = func(f *field) {
			if f.move < f.moves {
				formClouds(f)
			}
		}
	}},

	{ID: "negative-place-mirrored", Apply: mirror},
	{ID: "negative-place-mirrored", Apply: func(r *rules) { // clouds that land on one cell become one
		mirror(r)
		afterMoving(r, func(f *field) {
			sortClouds(f)
			f.clouds = slices.Compact(f.clouds)
		})
	}},
	{ID: "starts-top-left", Apply: func(r *rules) { r.firstClouds = func(int) []grid.Point { return squareAt(0) } }},
}

// cloudByCloud holds the rain back until each cloud's turn to copy water.
func cloudByCloud(r *rules) {
	r.rain = func(*field) {}
	r.copyWater = underEachCloud(func(f *field, cell grid.Point) {
		f.rainOn(cell)
		f.copyTo(cell)
	})
}

func mirror(r *rules) {
	r.wrap = func(place grid.Point, rows, columns int) grid.Point {
		return grid.Point{Row: max(place.Row, -place.Row) % rows, Column: max(place.Column, -place.Column) % columns}
	}
}

func afterMoving(r *rules, then func(*field)) {
	moveClouds := r.moveClouds
	r.moveClouds = func(f *field) {
		moveClouds(f)
		then(f)
	}
}

func sortClouds(f *field) {
	slices.SortFunc(f.clouds, func(a, b grid.Point) int { return a.Index(f.size) - b.Index(f.size) })
}
