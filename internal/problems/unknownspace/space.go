package unknownspace

import (
	"sangeo/internal/format"
	"sangeo/internal/grid"
)

// What a cell holds. Those from 0 to 4 are the statement's numbers.
const (
	open = iota
	obstacle
	machine
	cube
	exit
	anomaly
	nowhere // around the floor and the net
)

// A space is one board with the floor on its left, and the cube's net to the right of that: the top,
// and each side folded up beside it.
type space struct {
	grid.Board[int]
	floor, base, top grid.Rectangle // the base is where the cube stands
}

// sides are the cube's faces, each with the way that it looks.
var sides = map[string]grid.Point{"east": grid.Right, "west": grid.Left, "south": grid.Down, "north": grid.Up}

func spaceOf(in *format.Input) space {
	n, m := in.Int("N"), in.Int("M")
	s := space{Board: grid.Filled(max(n, 3*m), n+1+3*m, nowhere), floor: grid.Square(grid.Point{}, n)}
	s.top = grid.Square(grid.Point{Row: m, Column: n + 1 + m}, m)
	lay := func(corner grid.Point, face grid.Board[int]) {
		for cell, held := range face.All() {
			s.Set(corner.Plus(cell), held)
		}
	}
	lay(s.floor.Corner, in.Board("floor"))
	lay(s.top.Corner, in.Board("top"))
	for name, outwards := range sides {
		face := in.Board(name) // as seen from outside, so the south's lies right already
		for way := grid.Down; way != outwards; way = way.TurnedRight() {
			face = face.Moved(grid.Square(grid.Point{}, m).Clockwise)
		}
		lay(s.top.Corner.Plus(outwards.Times(m)), face)
	}
	s.base = grid.Square(grid.Find(s.Board, cube)[0], m)
	return s
}

// next returns the cell that a step leads to, round the cube's edges too. Nothing climbs back onto the cube.
func (s space) next(cell, step grid.Point) (to grid.Point, exists bool) {
	to = cell.Plus(step)
	if s.floor.Has(cell) {
		return to, s.floor.Has(to)
	} else if s.Has(to) && s.At(to) != nowhere {
		return to, true
	}
	size, local := s.top.Rows, cell.Minus(s.top.Corner)
	rim := grid.Point{Row: min(max(local.Row, 0), size-1), Column: min(max(local.Column, 0), size-1)} // the top's cell above this one
	depth := local.Distance(rim)
	if rim.Plus(step.Times(depth)) == local { // down, off the cube
		return s.base.Corner.Plus(rim).Plus(step), true
	}
	return s.top.Corner.Plus(rim).Plus(step.Times(depth)), true
}
