package format

import (
	"fmt"
	"slices"
	"strings"
)

// listed is "maze in . # S E".
type listed struct {
	variable *Variable
	values   []int
}

func (l *listed) uses() []use { return []use{l.variable.everyValue()} }

func (l *listed) check(w *walker, c *constraint, report reporter) {
	values, first := w.since(l.variable, c.depth)
	for i, value := range values {
		if !slices.Contains(l.values, value) {
			report(l.variable, first+i, w.outOfRange(c, l.variable, value))
		}
	}
}

func (l *listed) repair(r *repairer, c *constraint) {
	r.replaceUnless(l.variable, c.depth, func(value int) bool { return slices.Contains(l.values, value) })
}

func (l *listed) python(c *constraint) string {
	return fmt.Sprintf("set(%s) <= {%s}", pythonSince(l.variable, c.depth), strings.ReplaceAll(strings.Trim(fmt.Sprint(l.values), "[]"), " ", ", "))
}

// parity is "N odd" or "N even".
type parity struct {
	variable *Variable
	odd      bool
}

func (p *parity) holds(value int) bool { return p == nil || (value%2 != 0) == p.odd }

func (p *parity) uses() []use { return []use{{p.variable, len(p.variable.Repeats)}} }

func (p *parity) check(w *walker, c *constraint, report reporter) {
	if value := w.latest(p.variable); !p.holds(value) {
		report(p.variable, w.next[p.variable.index]-1, w.outOfRange(c, p.variable, value))
	}
}

func (p *parity) repair(r *repairer, c *constraint) { r.replaceUnless(p.variable, c.depth, p.holds) }

func (p *parity) python(*constraint) string {
	if p.odd {
		return pythonName(p.variable) + "[-1] % 2 == 1"
	}
	return pythonName(p.variable) + "[-1] % 2 == 0"
}
