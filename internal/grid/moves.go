package grid

import "iter"

// Wrapped brings a point onto a board whose edges join.
func (p Point) Wrapped(rows, columns int) Point {
	return Point{(p.Row%rows + rows) % rows, (p.Column%columns + columns) % columns}
}

// Spiral yields the cells of a square board of odd size, outwards from the centre and without it,
// each with the step that entered it. The legs take the four steps in turn.
func Spiral(size int, steps [4]Point) iter.Seq2[Point, Point] {
	return func(yield func(cell, step Point) bool) {
		cell := Point{size / 2, size / 2}
		for leg := 0; ; leg++ {
			step := steps[leg%len(steps)]
			for range leg/2 + 1 {
				if cell = cell.Plus(step); !cell.Inside(size, size) || !yield(cell, step) {
					return
				}
			}
		}
	}
}

// Clockwise returns where a quarter turn takes a cell of a square of that size.
func (p Point) Clockwise(size int) Point { return Point{p.Column, size - 1 - p.Row} }

// Anticlockwise is the inverse of Clockwise.
func (p Point) Anticlockwise(size int) Point { return Point{size - 1 - p.Column, p.Row} }

// Moved returns a board on which each value stands where to sends its cell.
func (b Board[T]) Moved(to func(Point) Point) Board[T] {
	moved := New[T](b.Rows, b.Columns)
	for cell, value := range b.All() {
		moved.Set(to(cell), value)
	}
	return moved
}

// Flood lists the cells that can be reached from start through neighbours whose values join, the
// nearest first. It marks them as seen, and passes over cells that already are.
func (b Board[T]) Flood(start Point, seen Board[bool], joins func(T) bool) []Point {
	cells := []Point{start}
	seen.Set(start, true)
	for i := 0; i < len(cells); i++ {
		for next, value := range b.Neighbours(cells[i]) {
			if !seen.At(next) && joins(value) {
				seen.Set(next, true)
				cells = append(cells, next)
			}
		}
	}
	return cells
}
