package blizzard

import "sangeo/internal/grid"

// A spiral relates the board's cells to places in the line, which count from 0.
type spiral struct {
	cells  []grid.Point
	places grid.Board[int]
}

func newSpiral(size int) spiral {
	s := spiral{make([]grid.Point, 0, size*size), grid.New[int](size, size)}
	for cell := range grid.Spiral(size, [4]grid.Point{grid.Left, grid.Down, grid.Right, grid.Up}) {
		s.places.Set(cell, len(s.cells))
		s.cells = append(s.cells, cell)
	}
	return s
}

func (s spiral) centre() grid.Point { return grid.DownRight.Times(s.places.Rows / 2) }

// placeAt finds the cell at an offset from the shark.
func (s spiral) placeAt(offset grid.Point) int { return s.places.At(s.centre().Plus(offset)) }

// lineOf reads a board up to its last marble.
func (s spiral) lineOf(board grid.Board[int]) []int {
	line, length := make([]int, len(s.cells)), 0
	for place, cell := range s.cells {
		if line[place] = board.At(cell); line[place] != empty {
			length = place + 1
		}
	}
	return line[:length]
}

// boardOf lays out as much of a line as fits.
func (s spiral) boardOf(line []int) grid.Board[int] {
	board := grid.New[int](s.places.Rows, s.places.Columns)
	for place, cell := range s.between(0, len(line)) {
		board.Set(cell, line[place])
	}
	return board
}

// between returns the cells of the places [from, to) that are on the board.
func (s spiral) between(from, to int) []grid.Point {
	return s.cells[min(from, len(s.cells)):min(to, len(s.cells))]
}
