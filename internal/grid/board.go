package grid

import (
	"iter"
	"slices"
)

// A Board holds one value for each cell. Copies of a Board share their cells; Clone does not.
type Board[T any] struct {
	Rows, Columns int
	Cells         []T // row by row
}

// New returns a board of zero values.
func New[T any](rows, columns int) Board[T] { return Board[T]{rows, columns, make([]T, rows*columns)} }

// Filled returns a board with one value in every cell.
func Filled[T any](rows, columns int, value T) Board[T] {
	return Board[T]{rows, columns, slices.Repeat([]T{value}, rows*columns)}
}

// Tally returns a board that says how often each cell is listed.
func Tally(rows, columns int, cells ...Point) Board[int] {
	counts := New[int](rows, columns)
	for _, cell := range cells {
		*counts.Ref(cell)++
	}
	return counts
}

// At returns a cell's value.
func (b Board[T]) At(cell Point) T { return b.Cells[cell.Index(b.Columns)] }

// Set changes a cell's value.
func (b Board[T]) Set(cell Point, value T) { b.Cells[cell.Index(b.Columns)] = value }

// Ref returns a cell's value for changing in place.
func (b Board[T]) Ref(cell Point) *T { return &b.Cells[cell.Index(b.Columns)] }

// Has reports whether a point is on the board.
func (b Board[T]) Has(cell Point) bool { return cell.Inside(b.Rows, b.Columns) }

// Clone returns a board with cells of its own.
func (b Board[T]) Clone() Board[T] { return Board[T]{b.Rows, b.Columns, slices.Clone(b.Cells)} }

// All yields the cells in reading order.
func (b Board[T]) All() iter.Seq2[Point, T] {
	return func(yield func(Point, T) bool) {
		for row := range b.Rows {
			for column := range b.Columns {
				if !yield(Point{row, column}, b.Cells[row*b.Columns+column]) {
					return
				}
			}
		}
	}
}

// Neighbours yields the cells on the board that share a side with a cell.
func (b Board[T]) Neighbours(cell Point) iter.Seq2[Point, T] {
	return func(yield func(Point, T) bool) {
		for _, step := range Sides {
			if next := cell.Plus(step); b.Has(next) && !yield(next, b.At(next)) {
				return
			}
		}
	}
}

// Sum adds up a board's values.
func Sum(b Board[int]) (sum int) {
	for _, value := range b.Cells {
		sum += value
	}
	return sum
}

// Find lists the cells that hold a value, in reading order.
func Find[T comparable](b Board[T], value T) (cells []Point) {
	for cell, held := range b.All() {
		if held == value {
			cells = append(cells, cell)
		}
	}
	return cells
}
