package format

import (
	"slices"

	"sangeo/internal/format/notation"
)

type listed struct{ *notation.Listed }

func (l listed) check(w *walker, c *notation.Constraint, report reporter) {
	values, first := w.since(l.Variable, c.Depth)
	for i, value := range values {
		if !slices.Contains(l.Values, value) {
			report(l.Variable, first+i, w.outOfRange(c, l.Variable, value))
		}
	}
}

func (l listed) repair(r *repairer, c *notation.Constraint) {
	r.replaceUnless(l.Variable, c.Depth, func(value int) bool { return slices.Contains(l.Values, value) })
}

type parity struct{ *notation.Parity }

func (p parity) check(w *walker, c *notation.Constraint, report reporter) {
	if value := w.latest(p.Variable); !p.Holds(value) {
		report(p.Variable, w.next[p.Variable.Index]-1, w.outOfRange(c, p.Variable, value))
	}
}

func (p parity) repair(r *repairer, c *notation.Constraint) {
	r.replaceUnless(p.Variable, c.Depth, p.Holds)
}
