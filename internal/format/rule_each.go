package format

import "fmt"

// eachOnce is "each of 1..M once in board", or "each row of order is a permutation of 1..4".
type eachOnce struct {
	variable *Variable
	from, to *Expr
	perRow   bool
}

func (e *eachOnce) depth() int {
	if e.perRow {
		return len(e.variable.Repeats) - 1
	}
	return e.variable.wholeDepth()
}

func (e *eachOnce) uses() []use {
	return append(append(e.from.needs(), e.to.needs()...), use{e.variable, e.depth()})
}

// wanted returns the values that must appear. More than there is room for would all be missing
// alike, so the span is cut there.
func (e *eachOnce) wanted(w *walker, room int) span {
	from, _ := e.from.value(w)
	to, _ := e.to.value(w)
	return span{from, max(min(to, from+room+MostViolations), from-1)}
}

func (e *eachOnce) check(w *walker, c *constraint, report reporter) {
	v := e.variable
	values, first := w.since(v, e.depth())
	wanted, faults := e.wanted(w, len(values)), 0
	places := make([]int, wanted.most-wanted.least+1) // each from 1, or 0 until it is met
	for i, value := range values {
		switch {
		case !wanted.holds(value) && e.perRow:
			faults++
			report(v, first+i, w.outOfRange(c, v, value))
		case !wanted.holds(value):
		case places[value-wanted.least] > 0:
			faults++
			report(v, first+i, w.twice(c, v, v.token(value), first+places[value-wanted.least]-1, first+i))
		default:
			places[value-wanted.least] = i + 1
		}
	}
	for i, place := range places {
		if place == 0 && (!e.perRow || faults == 0) {
			report(v, first+len(values)-1, w.format.word("missing", v, msgMissing).With("name", v.Name, "value", wanted.least+i))
		}
	}
}

// repair keeps the first of each wanted value, and puts the missing ones on random other places.
func (e *eachOnce) repair(r *repairer, _ *constraint) {
	v := e.variable
	values, first := r.since(v, e.depth())
	wanted := e.wanted(r.walker, len(values))
	met := make([]bool, wanted.most-wanted.least+1)
	var spare []int
	for _, i := range r.rng.Perm(len(values)) {
		if value := values[i]; wanted.holds(value) && !met[value-wanted.least] {
			met[value-wanted.least] = true
		} else if !r.isPinned(v, first+i) {
			spare = append(spare, first+i)
		}
	}
	for i := range met {
		if !met[i] && len(spare) > 0 {
			r.set(v, spare[0], wanted.least+i)
			spare = spare[1:]
		}
	}
	for _, index := range spare {
		r.replaceAt(v, index, func(value int) bool { return !wanted.holds(value) })
	}
}

func (e *eachOnce) python(*constraint) string {
	values, wanted := pythonSince(e.variable, e.depth()), fmt.Sprintf("range(%s, %s + 1)", pythonExpr(e.from), pythonExpr(e.to))
	if e.perRow {
		return fmt.Sprintf("sorted(%s) == list(%s)", values, wanted)
	}
	return fmt.Sprintf("each_once(%s, %s)", values, wanted)
}
