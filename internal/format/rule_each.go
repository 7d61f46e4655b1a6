package format

import (
	"sangeo/internal/format/bounded"
	"sangeo/internal/format/notation"
)

type eachOnce struct{ *notation.EachOnce }

// wanted returns the values that must appear. More than there is room for would all be missing
// alike, so the span is cut there.
func (e eachOnce) wanted(w *walker, room int) bounded.Span {
	from, _ := w.value(e.From)
	to, _ := w.value(e.To)
	return bounded.Between(from, max(min(to, from+room+MostViolations), from-1))
}

func (e eachOnce) check(w *walker, c *notation.Constraint, report reporter) {
	v := e.Variable
	values, first := w.since(v, e.Depth())
	wanted, faults := e.wanted(w, len(values)), 0
	places := make([]int, wanted.Most-wanted.Least+1) // each from 1, or 0 until it is met
	for i, value := range values {
		switch {
		case !wanted.Holds(value) && e.PerRow:
			faults++
			report(v, first+i, w.outOfRange(c, v, value))
		case !wanted.Holds(value):
		case places[value-wanted.Least] > 0:
			faults++
			report(v, first+i, w.twice(c, v, v.Token(value), first+places[value-wanted.Least]-1, first+i))
		default:
			places[value-wanted.Least] = i + 1
		}
	}
	for i, place := range places {
		if place == 0 && (!e.PerRow || faults == 0) {
			report(v, first+len(values)-1, w.format.word("missing", v, msgMissing).With("name", v.Name, "value", wanted.Least+i))
		}
	}
}

// repair keeps the first of each wanted value, and puts the missing ones on random other places.
func (e eachOnce) repair(r *repairer, _ *notation.Constraint) {
	v := e.Variable
	values, first := r.since(v, e.Depth())
	wanted := e.wanted(r.walker, len(values))
	met := make([]bool, wanted.Most-wanted.Least+1)
	var spare []int
	for _, i := range r.rng.Perm(len(values)) {
		if value := values[i]; wanted.Holds(value) && !met[value-wanted.Least] {
			met[value-wanted.Least] = true
		} else if !r.isPinned(v, first+i) {
			spare = append(spare, first+i)
		}
	}
	for i := range met {
		if !met[i] && len(spare) > 0 {
			r.set(v, spare[0], wanted.Least+i)
			spare = spare[1:]
		}
	}
	for _, index := range spare {
		r.replaceAt(v, index, func(value int) bool { return !wanted.Holds(value) })
	}
}
