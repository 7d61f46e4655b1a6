package fugitive

import (
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// openings are the ways out of each kind of tunnel.
var openings = [8][]grid.Point{
	1: grid.Sides[:],
	2: {grid.Up, grid.Down},
	3: {grid.Left, grid.Right},
	4: {grid.Up, grid.Right},
	5: {grid.Down, grid.Right},
	6: {grid.Down, grid.Left},
	7: {grid.Up, grid.Left},
}

func play(in *format.Input, _ struct{}, story *problem.Story) problem.Prediction {
	return problem.EachCase(in, func(one *format.Input) (places int) {
		tunnels := one.Board("tunnels")
		moves := grid.Distances(tunnels.Rows, tunnels.Columns, one.Points("R", "C", 0)[0], func(cell, step grid.Point) (grid.Point, bool) {
			to := cell.Plus(step)
			return to, slices.Contains(openings[tunnels.At(cell)], step) && tunnels.Has(to) && slices.Contains(openings[tunnels.At(to)], step.Back())
		})
		most := one.Int("L") - 1 // the manhole takes the first hour
		for i, needed := range moves.Cells {
			if needed == grid.Unreached || needed > most {
				moves.Cells[i] = frame.NotReached
			} else {
				places++
			}
		}
		tell(story, tunnels, moves, most)
		return places
	})
}
