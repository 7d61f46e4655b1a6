package format

import (
	"slices"

	"sangeo/internal/format/notation"
	"sangeo/internal/text"
)

// This file finds values for a row, one repeat of some variables, among the few that others have left.

// blindTries is how often an array's faulty rows are just drawn again. That mends a small array, but
// the last free values of a large one take too long to hit.
func blindTries(rows int) int {
	const mostRows, triesEach = 10_000, 40
	if rows > mostRows {
		return 0
	}
	return triesEach * rows
}

// row returns the values of one repeat. They last until the next call.
func (w *walker) row(variables []*notation.Variable, index int) []int {
	w.rowRoom = w.rowRoom[:0]
	for _, v := range variables {
		w.rowRoom = append(w.rowRoom, w.values[v.Index][index])
	}
	return w.rowRoom
}

// lineTest returns a test of whether a row that has been passed meets the constraints on its own line.
func (r *repairer) lineTest(v *notation.Variable) func(index int) bool {
	var rules []*notation.Constraint
	beside := slices.DeleteFunc(slices.Clone(r.format.Variables), func(other *notation.Variable) bool { return !other.IsBeside(v) })
	for _, other := range beside {
		rules = append(rules, other.Ancestors[len(other.Ancestors)-1].After...)
	}
	// A line that is being repaired has values still to come.
	rules = slices.DeleteFunc(rules, func(c *notation.Constraint) bool { return r.next[c.Culprit().Index] != r.next[v.Index] })
	w, holds := &walker{Input: r.Input, next: slices.Clone(r.next), begun: r.begun, counts: r.counts}, true
	report := func(*notation.Variable, int, text.Message) { holds = false }
	return func(index int) bool {
		for _, other := range beside {
			w.next[other.Index] = index + 1
		}
		holds = true
		for _, c := range rules {
			ruleOf(c).check(w, c, report)
		}
		return holds
	}
}

// makeUnseen gives rows values that are not among those seen, and adds them. It draws while that
// works, and then lists the values that are left.
func (r *repairer) makeUnseen(variables []*notation.Variable, indexes []int) {
	const mostMisses = 16
	if len(indexes) == 0 || variables[0].IsSize {
		return
	}
	seen, fitsLine := &r.seen, r.lineTest(variables[0])
	isFree := func(index int) bool { return !seen.has(r.row(variables, index)) && fitsLine(index) }
	for misses := 0; len(indexes) > 0 && misses < mostMisses; misses++ {
		for _, v := range variables {
			r.redraw(v, indexes[0])
		}
		if isFree(indexes[0]) {
			seen.insert(r.row(variables, indexes[0]))
			indexes, misses = indexes[1:], -1
		}
	}
	if len(indexes) == 0 {
		return
	}
	free, width := r.listRows(variables, indexes[0], seen.room*mostMisses, isFree), len(variables)
	for _, index := range indexes[:min(len(indexes), len(free)/width)] {
		chosen := free[r.rng.IntN(len(free)/width)*width:][:width]
		for i, v := range variables {
			r.set(v, index, chosen[i])
		}
		seen.insert(chosen)
		copy(chosen, free[len(free)-width:])
		free = free[:len(free)-width]
	}
}

// listRows tries the values that a row may take, at most so many, and lists the wanted ones end to end.
func (r *repairer) listRows(variables []*notation.Variable, index, most int, wanted func(index int) bool) (rows []int) {
	inOrder := slices.SortedFunc(slices.Values(variables), func(a, b *notation.Variable) int { return a.Index - b.Index })
	limit := *r.work + most
	var try func(rest []*notation.Variable)
	try = func(rest []*notation.Variable) {
		if len(rest) == 0 {
			if wanted(index) {
				rows = append(rows, r.row(variables, index)...)
			}
			return
		}
		v, within := rest[0], r.spanOf(rest[0], index)
		for value := within.Least; value <= within.Most && *r.work < limit; value++ {
			*r.work++
			value = max(value, v.Fit(value, within))
			r.set(v, index, value)
			try(rest[1:])
		}
	}
	try(inOrder)
	return rows
}
