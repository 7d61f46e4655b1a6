package format

import (
	"cmp"
	"fmt"
	"slices"

	"sangeo/internal/text"
)

// A comparison is one link of a chain such as 1 <= r <= N. A subject that is an array's name stands
// for each of its values.
type comparison struct {
	subject *Expr
	op      relation
	limit   *Expr
}

type relation string

const (
	below   relation = "<"
	atMost  relation = "<="
	equal   relation = "="
	unequal relation = "!="
	atLeast relation = ">="
	above   relation = ">"
)

var relations = []relation{below, atMost, equal, unequal, atLeast, above}

func isRelation(token string) bool { return slices.Contains(relations, relation(token)) }

func (op relation) isUpper() bool { return op == below || op == atMost }

func (op relation) reversed() relation {
	if op == equal || op == unequal {
		return op
	}
	return relations[len(relations)-1-slices.Index(relations, op)]
}

// span holds the values that can stand in this relation to a limit within some span.
func (op relation) span(limit span) span {
	switch op {
	case below:
		return span{-infinity, limit.most - 1}
	case atMost:
		return span{-infinity, limit.most}
	case equal:
		return limit
	case atLeast:
		return span{limit.least, infinity}
	case above:
		return span{limit.least + 1, infinity}
	}
	return everything
}

func (op relation) holds(value, limit int) bool {
	return op.span(span{limit, limit}).holds(value) && (op != unequal || value != limit)
}

func (op relation) test(limit int) func(value int) bool {
	return func(value int) bool { return op.holds(value, limit) }
}

func (m *comparison) uses() []use {
	if v := m.subject.bare(); v != nil && !v.IsScalar() {
		return append(m.limit.needs(), v.everyValue())
	}
	return append(m.limit.needs(), m.subject.needs()...)
}

func (m *comparison) check(w *walker, c *constraint, report reporter) {
	limit, defined := m.limit.value(w)
	if !defined {
		return
	}
	if v := m.subject.bare(); v != nil {
		values, first := w.since(v, c.depth)
		allowed := m.op.span(span{limit, limit})
		for i, value := range values {
			if !allowed.holds(value) || m.op == unequal && value == limit {
				if report(v, first+i, m.why(w, c, value, allowed)); w.stopped {
					return
				}
			}
		}
	} else if value, defined := m.subject.value(w); defined && !m.op.holds(value, limit) {
		if m.subject.Op == Cell && !m.subject.Variable.span().holds(value) { // its range has said so
			return
		}
		m.reportTotal(w, c, value, report)
	}
}

func (m *comparison) why(w *walker, c *constraint, value int, allowed span) text.Message {
	v := m.subject.Variable
	switch {
	case c.mark == hard && value > allowed.most:
		return w.format.word("limit", v, msgPastLimit).With("name", v.Name, "value", value, "limit", allowed.most)
	case c.mark == hard && value < allowed.least:
		return msgBelowLeast.With("name", v.Name, "value", value, "least", allowed.least)
	}
	return w.outOfRange(c, v, value)
}

// reportTotal reports a subject that is no plain name, at the line of the last thing that it uses.
func (m *comparison) reportTotal(w *walker, c *constraint, value int, report reporter) {
	last := c.culprit()
	why := msgBroken.With("rule", c.words(), "value", value)
	if v := m.subject.Variable; m.subject.Op == Cell {
		indexes := make([]any, 2)
		for i := range min(len(m.subject.Args), len(indexes)) {
			indexes[i], _ = m.subject.Args[i].value(w)
		}
		why = w.format.word("cell", cmp.Or(m.subject.Args[0].bare(), v), msgBroken).With("rule", c.words(), "value", v.token(value), "row", indexes[0], "column", indexes[1])
	} else if v != nil {
		why = w.format.word(string(m.subject.Op), v, msgBroken).With("rule", c.words(), "value", value)
	}
	report(last, w.next[last.index]-1, why)
}

func (m *comparison) repair(r *repairer, c *constraint) {
	limit, defined := m.limit.value(r.walker)
	if !defined {
		return
	}
	holds := m.op.test(limit)
	switch op := m.subject.Op; {
	case op == Name:
		r.replaceUnless(m.subject.Variable, c.depth, holds)
	case op == Cell:
		if index, onBoard := m.subject.cellIndex(r.walker); onBoard {
			r.pin(m.subject.Variable, index, holds, limit)
		}
	case op != Count && op != Sum || c.depth > m.subject.Variable.wholeDepth():
		m.redraw(r, c)
	case op == Count:
		counted, _ := m.subject.Args[0].value(r.walker)
		r.repairCount(m.subject, counted, m.op.span(span{limit, limit}))
	default:
		r.repairSum(m.subject, m.op.span(span{limit, limit}))
	}
}

// redraw draws the comparison's variables afresh until it holds. An array that later lines are held
// to stays as it is, or each line would undo those before it.
func (m *comparison) redraw(r *repairer, c *constraint) {
	const mostTries = 100
	for range mostTries {
		value, defined := m.subject.value(r.walker)
		if limit, limited := m.limit.value(r.walker); !defined || !limited || m.op.holds(value, limit) {
			return
		}
		v := c.innermost[r.rng.IntN(len(c.innermost))]
		r.redraw(v, r.next[v.index]-1)
	}
}

func (m *comparison) python(c *constraint) string {
	op := string(m.op)
	if m.op == equal {
		op = "=="
	}
	if v := m.subject.bare(); v != nil && c.depth < len(v.Repeats) {
		return fmt.Sprintf("all(value %s %s for value in %s)", op, pythonExpr(m.limit), pythonSince(v, c.depth))
	}
	return pythonExpr(m.subject) + " " + op + " " + pythonExpr(m.limit)
}
