package departure

import (
	"math"
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/program/snapshot"
)

// A view is one way to read a board out of a variable.
type view struct {
	layout
	pick
}

// A path leads into a value: each byte is the index of an item or a field.
type path string

func (p path) then(index int) path { return p + path(rune(index)) }

var nothing snapshot.Value

func (p path) in(v *snapshot.Value) *snapshot.Value {
	for i := range len(p) {
		v = item(v, int(p[i]))
	}
	return v
}

func item(v *snapshot.Value, index int) *snapshot.Value {
	if index < 0 || index >= len(v.Items) {
		return &nothing
	}
	return &v.Items[index]
}

// A layout finds each cell's part of a variable.
type layout struct {
	root   path // of the board within the variable
	shape  shape
	origin int // the index of the first row and column, or the number of the first piece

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
			cells[i] = item(item(v, l.origin+i/m.Columns), l.origin+l.beside+i%m.Columns*l.stride)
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
			cells[cell] = lookUp(v, piece-1+l.origin)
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

// pieces maps each cell that holds a numbered piece to that number.
func (m *moment) pieces() map[int]int {
	pieces := map[int]int{}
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

// A pick takes numbers from one cell's part of a variable.
type pick struct {
	part  path
	takes taking
	inner path // for each
	skip  int  // the unused places before a tally
}

type taking int

const (
	one      taking = iota
	each            // a field of every item in a list
	tally           // a count for each direction, read as that many directions
	length          // of a list
	earliest        // the least positive number in a list
)

func (p pick) from(values []int, v *snapshot.Value, ways int) []int {
	v = p.part.in(v)
	start := len(values)
	switch {
	case p.takes == one && v.Kind == snapshot.Number:
		return append(values, v.Number)
	case p.takes == one, v.Kind != snapshot.List && v.Kind != snapshot.Set:
	case p.takes == length:
		return append(values, len(v.Items))
	case p.takes == tally:
		counts := make([]int, ways)
		for way := range counts {
			counts[way] = item(v, p.skip+way).Number
		}
		return appendTally(values, counts)
	case p.takes == earliest:
		least := math.MaxInt
		for i := range v.Items {
			if number := v.Items[i].Number; number > 0 {
				least = min(least, number)
			}
		}
		return append(values, least)
	default:
		for i := range v.Items {
			if field := p.inner.in(&v.Items[i]); field.Kind == snapshot.Number {
				values = append(values, field.Number)
			}
		}
		slices.Sort(values[start:])
	}
	return values
}

// A board is what a view shows: some numbers for each cell, in rising order.
type board struct {
	cells [][]int // nil if the variable does not have the view's shape
	kept  int     // the length at which the recording cut a list that is read to its end, or 0
}

func (w view) read(v *snapshot.Value, m *moment) (b board) {
	cells := w.cells(v, m)
	if cells == nil {
		return b
	}
	if whole := w.root.in(v); whole.Cut && w.shape >= keyed && w.shape != single {
		b.kept = len(whole.Items)
	}
	b.cells = make([][]int, len(cells))
	values := make([]int, 0, len(cells))
	for i, cell := range cells {
		start := len(values)
		values = w.from(values, cell, len(m.scene.Directions))
		b.cells[i] = slices.Clip(values[start:])
		if list := w.part.in(cell); list.Cut && (w.takes == each || w.takes == length) {
			b.kept = len(list.Items)
		}
	}
	return b
}

// index says which value of a cell the view takes, from 0.
func (w view) index() int {
	if inner := w.part + w.inner; inner != "" {
		return int(inner[len(inner)-1])
	} else if w.stride > 1 {
		return w.beside
	}
	return 0
}

// suits rules out the pairs of a view and a form that no program means.
func (w view) suits(f *form) bool {
	switch {
	case f.lone != (w.shape == single):
		return false
	case w.shape == byPiece:
		return f.isDetail()
	case f.ghosts:
		return w.shape == records && w.takes == each
	case w.takes == tally:
		return f.role == frame.Crowd && f.shift == 0
	case w.takes == earliest:
		return f.role == frame.Arrival
	case w.takes == length:
		return f.isRough() || f.role == frame.Count && !f.listed
	case f.role == frame.Crowd:
		return w.takes == each
	}
	return true
}
