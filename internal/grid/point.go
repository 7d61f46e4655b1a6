// Package grid holds what the rules of grid problems share: points, compasses and boards.
package grid

import "strconv"

// A Point is a cell, counted from 0 whatever the statement does, or a step between cells.
type Point struct{ Row, Column int }

// Plus returns the point one step away.
func (p Point) Plus(step Point) Point { return Point{p.Row + step.Row, p.Column + step.Column} }

// Minus returns the step that leads here from another point.
func (p Point) Minus(from Point) Point { return p.Plus(from.Back()) }

// Times returns a step taken several times.
func (p Point) Times(count int) Point { return Point{p.Row * count, p.Column * count} }

// Inside reports whether the point is on a board of that size.
func (p Point) Inside(rows, columns int) bool {
	return 0 <= p.Row && p.Row < rows && 0 <= p.Column && p.Column < columns
}

// Index is the point's place among a board's cells, row by row.
func (p Point) Index(columns int) int { return p.Row*columns + p.Column }

// PointAt is the inverse of Index.
func PointAt(index, columns int) Point { return Point{index / columns, index % columns} }

// Transposed swaps row and column.
func (p Point) Transposed() Point { return Point{p.Column, p.Row} }

// Distance counts the steps up, down, left or right to another point.
func (p Point) Distance(to Point) int {
	return max(p.Row-to.Row, to.Row-p.Row) + max(p.Column-to.Column, to.Column-p.Column)
}

// Label writes the point as a statement that counts from origin does.
func (p Point) Label(origin int) string {
	return "(" + strconv.Itoa(p.Row+origin) + "," + strconv.Itoa(p.Column+origin) + ")"
}
