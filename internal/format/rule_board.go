package format

import "fmt"

// border is "border(board) = 1" or "diagonal(board) = 0".
type border struct {
	variable *Variable
	value    *Expr
	diagonal bool
}

func (b *border) uses() []use { return append(b.value.needs(), b.variable.asWhole()) }

// cells calls back with the index of each cell of the border, and the value that it should have.
func (b *border) cells(w *walker, each func(index, wanted int)) {
	values, first := w.whole(b.variable)
	columns := w.columns(b.variable)
	wanted, defined := b.value.value(w)
	for i := range values {
		column := i % columns
		within := i < columns || i >= len(values)-columns || column == 0 || column == columns-1
		if b.diagonal {
			within = column == i/columns
		}
		if defined && within {
			each(first+i, wanted)
		}
	}
}

func (b *border) check(w *walker, c *constraint, report reporter) {
	b.cells(w, func(index, wanted int) {
		if value := w.values[b.variable.index][index]; value != wanted {
			report(b.variable, index, msgBroken.With("rule", c.words(), "value", b.variable.token(value)))
		}
	})
}

func (b *border) repair(r *repairer, _ *constraint) {
	b.cells(r.walker, func(index, wanted int) { r.pin(b.variable, index, equal.test(wanted), wanted) })
}

func (b *border) python(*constraint) string {
	cells := "border"
	if b.diagonal {
		cells = "diagonal"
	}
	return fmt.Sprintf("%s(%s) <= {%s}", cells, pythonBoard(b.variable), pythonExpr(b.value))
}

// columns is the width of the board that was read last.
func (w *walker) columns(v *Variable) int {
	return max(w.counts[v.Repeats[len(v.Repeats)-1].number], 1)
}

func pythonBoard(v *Variable) string {
	return fmt.Sprintf("%s, max(%s, 1)", pythonSince(v, v.wholeDepth()), pythonExpr(v.Repeats[len(v.Repeats)-1].Count))
}

// symmetric is "symmetric board": a cell equals its mirror image, if it has one.
type symmetric struct{ variable *Variable }

func (s *symmetric) uses() []use { return []use{s.variable.asWhole()} }

// unequal calls back for each cell under the diagonal that differs from its mirror image.
func (s *symmetric) unequal(w *walker, each func(index, mirrored int)) {
	values, first := w.whole(s.variable)
	columns := w.columns(s.variable)
	for i, value := range values {
		if row, column := i/columns, i%columns; column < row && row < columns && value != values[column*columns+row] {
			each(first+i, values[column*columns+row])
		}
	}
}

func (s *symmetric) check(w *walker, c *constraint, report reporter) {
	v := s.variable
	s.unequal(w, func(index, mirrored int) {
		report(v, index, msgNotMirrored.With("name", v.Name, "value", v.token(w.values[v.index][index]), "other", v.token(mirrored)))
	})
}

func (s *symmetric) repair(r *repairer, _ *constraint) {
	s.unequal(r.walker, func(index, mirrored int) { r.set(s.variable, index, mirrored) })
}

func (s *symmetric) python(*constraint) string { return "symmetric(" + pythonBoard(s.variable) + ")" }
