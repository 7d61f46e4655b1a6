package firestorm

import (
	"cmp"
	"strconv"

	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

var misreadings = []problem.Edit[rules]{
	{ID: "melts-one-by-one", Apply: func(r *rules) { r.melt = func(s *storm) { s.meltBy(s.ice) } }},
	{ID: "ice-below-zero", Apply: func(r *rules) { r.canMelt = func(int) bool { return true } }},
	{ID: "level-zero-skipped", Apply: func(r *rules) {
		melt := r.melt
		r.melt = func(s *storm) {
			if s.level() > 0 {
				melt(s)
			}
		}
	}},
	{ID: "melts-before-turning", Apply: func(r *rules) {
		turn, melt := r.turn, r.melt
		r.melt = func(*storm) {}
		r.turn = func(s *storm) {
			melt(s)
			turn(s)
		}
	}},

	{ID: "turns-anticlockwise", Apply: func(r *rules) { r.place = grid.Point.Anticlockwise }},
	{ID: "quarters-slide", Apply: slideQuarters},
	{ID: "only-rim-turns", Apply: func(r *rules) {
		place := r.place
		r.place = func(cell grid.Point, side int) grid.Point {
			if cell.Plus(grid.UpLeft).Inside(side-2, side-2) {
				return cell
			}
			return place(cell, side)
		}
	}},

	{ID: "two-neighbours-suffice", Apply: func(r *rules) { r.keepsWith-- }},
	{ID: "three-neighbours-melt", Apply: func(r *rules) { r.keepsWith++ }},

	{ID: "heaviest-lump", Kind: problem.OfOutput, Apply: func(r *rules) { r.beats = holdsMoreIce }},
	{ID: "no-ice-not-zero", Kind: problem.OfOutput, Apply: func(r *rules) {
		report := r.report
		r.report = func(a answer) problem.Prediction {
			if a.lumpCells > 0 {
				return report(a)
			}
			return problem.Prediction{Output: answer{a.ice, -1}.String(), Accepts: func(output string) bool {
				printed := problem.Tokens(output)
				return len(printed) == 2 && printed[0] == strconv.Itoa(a.ice) && printed[1] != "0"
			}}
		}
	}},
}

// slideQuarters moves a block's four quarters round, and turns none of them.
func slideQuarters(r *rules) {
	place := r.place
	r.place = func(cell grid.Point, side int) grid.Point {
		half := max(side/2, 1)
		quarter := grid.Point{Row: cell.Row / half, Column: cell.Column / half}
		return place(quarter, side/half).Times(half).Plus(grid.Point{Row: cell.Row % half, Column: cell.Column % half})
	}
}

func holdsMoreIce(a, best lump) bool { return cmp.Or(a.ice-best.ice, len(a.cells)-len(best.cells)) > 0 }
