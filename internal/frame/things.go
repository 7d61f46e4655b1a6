package frame

import (
	"iter"
	"slices"

	"sangeo/internal/grid"
	"sangeo/internal/text"
)

// A Field is one number that each thing of a Things layer has. The first field is the one written
// on the thing's body, so let it be the one that matters most, and never the direction.
type Field struct {
	ID   string
	Name text.Entry
	// Role is Piece for a number that tells the thing from the others, Facing for a direction
	// counted from 1, and Count for any other number. In a field, 0 is a value like any other.
	Role   Role
	Symbol string // one ASCII letter, written before the number; the first field needs none
}

// A Thing is the values of its layer's Fields.
type Thing []int

// AppendThing adds a thing to a Things layer, which starts as nil. The order of things means nothing.
//
//	balls = frame.AppendThing(balls, ball.cell, ball.mass, ball.direction+1, ball.speed)
func AppendThing(list []int, cell grid.Point, fields ...int) []int {
	return append(append(list, cell.Row, cell.Column), fields...)
}

// EachThing yields the things in a list made with AppendThing, each with its cell.
func (l *Layer) EachThing(list []int) iter.Seq2[grid.Point, Thing] {
	return func(yield func(grid.Point, Thing) bool) {
		for record := range slices.Chunk(list, 2+len(l.Fields)) {
			if !yield(grid.Point{Row: record[0], Column: record[1]}, record[2:]) {
				return
			}
		}
	}
}

// ThingsByCell lists a Things layer's content for each cell that the frame holds, row by row. A
// cell's things are sorted, greatest first, so cells with the same things have equal lists.
func (s *Scene) ThingsByCell(f *Frame, layer int) [][]Thing {
	cells := make([][]Thing, f.Rows*f.Columns)
	firsts := make([]Thing, len(cells)) // most cells hold one thing at most, and need no list of their own
	for cell, thing := range s.Layers[layer].EachThing(f.Layers[layer]) {
		if index, held := f.Index(cell); held {
			if cells[index] == nil {
				cells[index] = firsts[index : index : index+1]
			}
			cells[index] = append(cells[index], thing)
		}
	}
	for _, things := range cells {
		if len(things) > 1 {
			slices.SortFunc(things, func(a, b Thing) int { return slices.Compare(b, a) })
		}
	}
	return cells
}
