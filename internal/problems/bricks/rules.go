package bricks

import (
	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

func play(in *format.Input, _ struct{}, story *problem.Story) problem.Prediction {
	return problem.EachCase(in, func(one *format.Input) int {
		wall := one.Board("bricks")
		left, columns := bestShots(wall, len(wall.Cells)-len(grid.Find(wall, 0)), one.Int("N"))
		tell(story, wall, columns)
		return left
	})
}

// bestShots returns the fewest bricks that can be left, and the first columns that leave them.
func bestShots(wall grid.Board[int], bricks, shots int) (fewest int, columns []int) {
	if fewest = bricks; shots == 0 {
		return fewest, nil
	}
	after := wall.Clone()
	for column := 0; column < wall.Columns && fewest > 0; column++ {
		copy(after.Cells, wall.Cells)
		broken := shoot(after, column)
		if broken == nil {
			continue
		}
		fall(after)
		if left, rest := bestShots(after, bricks-len(broken), shots-1); left < fewest {
			fewest, columns = left, append([]int{column}, rest...)
		}
	}
	return fewest, columns
}

// shoot breaks a column's top brick and all that it sets off, and lists them.
func shoot(wall grid.Board[int], column int) (broken []grid.Point) {
	var blast func(cell grid.Point)
	blast = func(cell grid.Point) {
		if !wall.Has(cell) || wall.At(cell) == 0 {
			return
		}
		reach := wall.At(cell) - 1
		wall.Set(cell, 0)
		broken = append(broken, cell)
		for distance := 1; distance <= reach; distance++ {
			for _, step := range grid.Sides {
				blast(cell.Plus(step.Times(distance)))
			}
		}
	}
	for row := 0; row < wall.Rows && broken == nil; row++ {
		blast(grid.Point{Row: row, Column: column})
	}
	return broken
}

func fall(wall grid.Board[int]) {
	for column := range wall.Columns {
		rest := grid.Point{Row: wall.Rows - 1, Column: column}
		for cell := rest; cell.Row >= 0; cell.Row-- {
			if brick := wall.At(cell); brick != 0 {
				wall.Set(cell, 0)
				wall.Set(rest, brick)
				rest.Row--
			}
		}
	}
}
