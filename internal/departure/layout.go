package departure

import (
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/record/snapshot"
)

// A layout finds each cell's part of a variable.
type layout struct {
	root   path // of the board within the variable
	shape  shape
	origin int  // the index of the first row and column, or the number of the first piece
	wraps  bool // index 0 stands for the last row or column, so that the others count from 1

	row, column    path // of a record's place; a record is the pair of its index or key, and its item
	stride, beside int  // in a row that holds several boards, or several numbers for each cell
}

type shape int

const (
	rows    shape = iota // board[r][c]
	flat                 // board[r*columns+c]
	line                 // board[i], along Frame.Order
	keyed                // board[(r, c)]
	records              // a list of things that say where they are
	byPiece              // facing[piece]
	single               // a lone number
)

// cells returns nil if the value has no such shape.
func (l layout) cells(v *snapshot.Value, m *moment) []*snapshot.Value {
	if v = l.root.in(v); l.shape == single {
		return []*snapshot.Value{v}
	}
	cells := slices.Repeat([]*snapshot.Value{&nothing}, m.Rows*m.Columns)
	switch size := len(v.Items) - l.origin; {
	case v.Kind < snapshot.List || v.Kind == snapshot.Object:
		return nil
	case l.shape == rows:
		if size < m.Rows || len(item(v, l.origin).Items) < l.origin+l.beside+(m.Columns-1)*l.stride+1 {
			return nil
		}
		for i := range cells {
			row, column := i/m.Columns, i%m.Columns
			if l.wraps {
				row, column = (row+1)%m.Rows, (column+1)%m.Columns
			}
			cells[i] = item(item(v, l.origin+row), l.origin+l.beside+column*l.stride)
		}
	case l.shape == flat:
		if size < len(cells) {
			return nil
		}
		for i := range cells {
			cells[i] = item(v, i)
		}
	case l.shape == line:
		for i, cell := range m.Order {
			cells[cell.Index(m.Columns)] = item(v, l.origin+i)
		}
	case l.shape == byPiece:
		for cell, piece := range m.pieces() {
			if piece != 0 {
				cells[cell] = lookUp(v, piece-1+l.origin)
			}
		}
	default:
		l.place(v, m, cells)
	}
	return cells
}

func (l layout) place(v *snapshot.Value, m *moment, cells []*snapshot.Value) {
	for i := range v.Items {
		key := &snapshot.Value{Kind: snapshot.Number, Number: i}
		if v.Kind == snapshot.Map {
			key = &v.Keys[i]
		}
		halves := [2]*snapshot.Value{key, &v.Items[i]}
		row, column := l.row[1:].in(halves[l.row[0]]), l.column[1:].in(halves[l.column[0]])
		at := grid.Point{Row: row.Number - l.origin, Column: column.Number - l.origin}
		if l.wraps {
			at = grid.Point{Row: (at.Row + m.Rows - 1) % m.Rows, Column: (at.Column + m.Columns - 1) % m.Columns}
		}
		if row.Kind != snapshot.Number || column.Kind != snapshot.Number || !at.Inside(m.Rows, m.Columns) {
			continue
		}
		cell := &cells[at.Index(m.Columns)]
		if l.shape == keyed {
			*cell = &v.Items[i]
			continue
		} else if *cell == &nothing {
			*cell = &snapshot.Value{Kind: snapshot.List}
		}
		(*cell).Items = append((*cell).Items, snapshot.Value{Kind: snapshot.List, Items: []snapshot.Value{*key, v.Items[i]}})
	}
}

func lookUp(v *snapshot.Value, index int) *snapshot.Value {
	if v.Kind == snapshot.Map {
		index = slices.IndexFunc(v.Keys, func(key snapshot.Value) bool { return key.Kind == snapshot.Number && key.Number == index })
	}
	return item(v, index)
}

// findPieces returns the number of the piece on each cell, or 0.
func (m *moment) findPieces() []int {
	pieces := make([]int, m.Rows*m.Columns)
	for i, layer := range m.scene.Layers {
		for cell := range m.Rows * m.Columns {
			switch {
			case layer.Role == frame.Piece && layer.Symbol == "" && m.Layers[i][cell] != 0:
				pieces[cell] = m.Layers[i][cell]
			case layer.Role == frame.Things && layer.Fields[0].Role == frame.Piece && len(m.things[i][cell]) == 1:
				pieces[cell] = m.things[i][cell][0][0]
			}
		}
	}
	return pieces
}
