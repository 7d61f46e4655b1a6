package frame

import "sangeo/internal/grid"

// MostCells is how many cells a frame may hold. Views draw that many, or choose a part themselves.
const MostCells = 100 * 100

// A Window places a frame that holds only part of the board. It is zero in any other frame.
type Window struct {
	Corner        grid.Point // the board's cell that the frame holds first
	Rows, Columns int        // of the whole board
}

// BoardSize returns the size of the whole board.
func (f *Frame) BoardSize() (rows, columns int) {
	return max(f.Rows, f.Window.Rows), max(f.Columns, f.Window.Columns)
}

// Index returns a cell's place in the frame's layers, and whether the frame holds the cell at all.
func (f *Frame) Index(cell grid.Point) (index int, held bool) {
	cell = cell.Minus(f.Window.Corner)
	return cell.Index(f.Columns), cell.Inside(f.Rows, f.Columns)
}

// Cell is the inverse of Index.
func (f *Frame) Cell(index int) grid.Point {
	return grid.PointAt(index, f.Columns).Plus(f.Window.Corner)
}

// Crop returns a frame that holds at most side rows and columns, around a cell. Rules need it for a
// board of more than MostCells, or for a run of very many small steps. It reads only the cells that
// it keeps, so give it the run's own boards as layers, and make no copy for each step:
//
//	whole := frame.Frame{Step: move, Rows: n, Columns: n, Layers: [][]int{sand.Cells}}
//	story.Show(scene.Crop(whole, tornado, 9))
//
// Views show a long run in stretches by themselves, so the rules still show every step.
func (s *Scene) Crop(f Frame, centre grid.Point, side int) Frame {
	if f.Rows <= side && f.Columns <= side {
		return f
	}
	part, first := f, f.Window.Corner
	part.Rows, part.Columns, part.Layers = min(f.Rows, side), min(f.Columns, side), make([][]int, len(f.Layers))
	part.Window.Rows, part.Window.Columns = f.BoardSize()
	part.Window.Corner = grid.Point{
		Row:    min(max(centre.Row-side/2, first.Row), first.Row+f.Rows-part.Rows),
		Column: min(max(centre.Column-side/2, first.Column), first.Column+f.Columns-part.Columns),
	}
	for i, values := range f.Layers {
		if s.Layers[i].Role == Things {
			part.Layers[i] = values // its things say where they are
			continue
		}
		perCell := len(values) / (f.Rows * f.Columns)
		part.Layers[i] = make([]int, 0, part.Rows*part.Columns*perCell)
		for row := range part.Rows {
			start, _ := f.Index(part.Cell(row * part.Columns))
			part.Layers[i] = append(part.Layers[i], values[start*perCell:(start+part.Columns)*perCell]...)
		}
	}
	return part
}
