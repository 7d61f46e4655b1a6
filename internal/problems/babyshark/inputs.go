package babyshark

import (
	"math/rand/v2"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

const largest = 20

// A mix is what cells are drawn from. On boards uniform in 0..6 the shark seldom grows.
type mix []int

var (
	smallFish = mix{0, 0, 0, 1, 1, 1, 2, 2, 3, 4}
	sparse    = mix{0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 3}
	allSizes  = mix{0, 1, 1, 1, 2, 2, 3, 3, 4, 5, 6}
	walls     = mix{0, 0, 0, 1, 1, 2, 6, 6, 6}
	crowded   = mix{1, 1, 1, 1, 2, 2, 3, 4, 5, 6}
)

var shapes = []problem.Shape{
	{Name: "tiny", Generate: boards(2, 4, smallFish, sparse, walls).values},
	{Name: "random", Generate: boards(2, largest, smallFish, sparse, allSizes, walls).values},
	{Name: "tied-fish", Generate: boards(3, 6, smallFish, sparse).where(tieMatters).values},
	{Name: "walled-off", Generate: boards(3, 10, walls).where(func(board grid.Board[int]) bool {
		end := hunt(board, statement, nil)
		return end.eaten > 1 && end.walledOff() != nil
	}).values},
	{Name: "grows-past-nine", Generate: boards(7, 10, crowded).where(func(board grid.Board[int]) bool {
		return hunt(board, statement, nil).size > sharkMark
	}).values},
	{Name: "max", Heavy: true, Generate: boards(largest, largest, crowded).where(func(board grid.Board[int]) bool {
		return hunt(board, statement, nil).eaten == largest*largest-1
	}).values},
	{Name: "open-water", Heavy: true, Generate: openWater},
}

// A source draws boards.
type source func(*rand.Rand) grid.Board[int]

func boards(least, most int, mixes ...mix) source {
	return func(rng *rand.Rand) grid.Board[int] {
		size, cells := max(problem.Between(rng, least, most), problem.Between(rng, least, most)), mixes[rng.IntN(len(mixes))]
		board := grid.New[int](size, size)
		for i := range board.Cells {
			board.Cells[i] = cells[rng.IntN(len(cells))]
		}
		board.Cells[rng.IntN(size*size)] = sharkMark
		return board
	}
}

func (draw source) where(wanted func(grid.Board[int]) bool) source {
	return func(rng *rand.Rand) grid.Board[int] { return problem.Search(rng, draw, wanted) }
}

func (draw source) values(rng *rand.Rand) format.Values {
	board := draw(rng)
	return format.Values{"N": {board.Rows}, "board": board.Cells}
}

// tieMatters reports whether even the best order of search meets the wrong fish first.
func tieMatters(board grid.Board[int]) bool {
	misread := statement
	firstFoundWins(&misread, 0)
	return hunt(board, misread, nil).seconds != hunt(board, statement, nil).seconds
}

// openWater has the most shortest walks, all of which a search follows if it marks cells too late.
func openWater(rng *rand.Rand) format.Values {
	cells := make([]int, largest*largest)
	corner := [...]int{0, largest - 1, len(cells) - largest, len(cells) - 1}[rng.IntN(4)]
	cells[corner], cells[len(cells)-1-corner] = sharkMark, 1
	return format.Values{"N": {largest}, "board": cells}
}

// farShoal shows both kinds of slow program: it has open water first, and then many meals.
func farShoal(size int) problem.Shape {
	return problem.Shape{Generate: func(*rand.Rand) format.Values {
		board := grid.New[int](size, size)
		for cell := range board.All() {
			if cell.Row+cell.Column >= size {
				board.Set(cell, 1)
			}
		}
		board.Cells[0] = sharkMark
		return format.Values{"N": {size}, "board": board.Cells}
	}}
}

func countMeals(in *format.Input, _ string) int { return hunt(in.Board("board"), statement, nil).eaten }
