package format

import (
	"sangeo/internal/format/notation"
)

type border struct{ *notation.Border }

// cells calls back with the index of each cell of the border, and the value that it should have.
func (b border) cells(w *walker, each func(index, wanted int)) {
	values, first := w.whole(b.Variable)
	columns := w.columns(b.Variable)
	wanted, defined := w.value(b.Value)
	for i := range values {
		column := i % columns
		within := i < columns || i >= len(values)-columns || column == 0 || column == columns-1
		if b.Diagonal {
			within = column == i/columns
		}
		if defined && within {
			each(first+i, wanted)
		}
	}
}

func (b border) check(w *walker, c *notation.Constraint, report reporter) {
	b.cells(w, func(index, wanted int) {
		if value := w.values[b.Variable.Index][index]; value != wanted {
			report(b.Variable, index, msgBroken.With("rule", c.Words(), "value", b.Variable.Token(value)))
		}
	})
}

func (b border) repair(r *repairer, _ *notation.Constraint) {
	b.cells(r.walker, func(index, wanted int) { r.pin(b.Variable, index, notation.Equal.Test(wanted), wanted) })
}

// columns is the width of the board that was read last.
func (w *walker) columns(v *notation.Variable) int {
	return max(w.counts[v.Repeats[len(v.Repeats)-1].Number], 1)
}

type symmetric struct{ *notation.Symmetric }

// unequal calls back for each cell under the diagonal that differs from its mirror image.
func (s symmetric) unequal(w *walker, each func(index, mirrored int)) {
	values, first := w.whole(s.Variable)
	columns := w.columns(s.Variable)
	for i, value := range values {
		if row, column := i/columns, i%columns; column < row && row < columns && value != values[column*columns+row] {
			each(first+i, values[column*columns+row])
		}
	}
}

func (s symmetric) check(w *walker, c *notation.Constraint, report reporter) {
	v := s.Variable
	s.unequal(w, func(index, mirrored int) {
		report(v, index, msgNotMirrored.With("name", v.Name, "value", v.Token(w.values[v.Index][index]), "other", v.Token(mirrored)))
	})
}

func (s symmetric) repair(r *repairer, _ *notation.Constraint) {
	s.unequal(r.walker, func(index, mirrored int) { r.set(s.Variable, index, mirrored) })
}
