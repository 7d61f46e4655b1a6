package departure

import (
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/record/snapshot"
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

// A pick takes numbers from one cell's part of a variable.
type pick struct {
	part  path
	takes taking
	inner path // for each
	skip  int  // the unused places before a tally
}

type taking int

const (
	one    taking = iota
	each          // a field of every item in a list
	tally         // a count for each direction, read as that many directions
	length        // of a list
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
	case w.takes == length:
		return f.isRough() || f.role == frame.Count && !f.listed
	case f.role == frame.Crowd:
		return w.takes == each
	}
	return true
}
