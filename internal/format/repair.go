package format

import (
	"math/rand/v2"

	"sangeo/internal/format/bounded"
	"sangeo/internal/format/notation"
)

// A repairer changes an input's values until they meet the constraints. It never changes a size, so
// the layout stays as it is.
type repairer struct {
	*walker
	rng    *rand.Rand
	pinned [][]bool // for each variable, the values that a constraint has fixed, and that others must leave alone
	gentle bool     // prefer a near value to a fresh one
	work   *int     // values gone through or drawn again
}

// mostWork bounds the search for one valid input, to some seconds for the largest.
const mostWork = 8 * MostValues

// repair reports whether the input has become valid. One repair may undo another, hence the passes.
// It adds to a count of work, by which callers bound their time.
func (in *Input) repair(rng *rand.Rand, gentle bool, work *int) bool {
	const mostPasses = 8
	pinned := make([][]bool, len(in.values))
	for range mostPasses {
		if *work += in.Size(); in.isValid() {
			return true
		}
		r := &repairer{newWalker(in), rng, pinned, gentle, work}
		r.onRule = func(c *notation.Constraint) {
			ruleOf(c).repair(r, c)
			r.stopped = r.stopped || *work > mostWork
		}
		if r.walk(in.format.Layout); r.stopped {
			break
		}
	}
	return in.isValid()
}

func (r *repairer) set(v *notation.Variable, index, value int) {
	if !v.IsSize && index >= 0 && (v.Symbols == nil || v.Span().Holds(value)) {
		r.change(v, index, value)
	}
}

func (r *repairer) redraw(v *notation.Variable, index int) {
	*r.work++
	r.set(v, index, v.Uniform(r.rng, r.spanOf(v, index)))
}

// replaceAt makes one value meet a condition, if a few tries find a way.
func (r *repairer) replaceAt(v *notation.Variable, index int, holds func(int) bool) {
	const tries = 30
	value := &r.values[v.Index][index]
	if holds(*value) {
		return
	}
	within := r.spanAt(v)
	candidate := v.Simplest()
	if !within.Holds(*value) {
		candidate = v.Fit(within.Nearest(*value), within)
	}
	if r.gentle && holds(candidate) || v.EachOnce != nil && holds(v.Simplest()) {
		r.set(v, index, candidate)
		return
	}
	for range tries {
		*r.work++
		if candidate := v.Uniform(r.rng, within); holds(candidate) {
			r.set(v, index, candidate)
			return
		}
	}
}

func (r *repairer) replaceUnless(v *notation.Variable, depth int, holds func(int) bool) {
	values, first := r.since(v, depth)
	for i := range values {
		r.replaceAt(v, first+i, holds)
	}
}

// pin makes a cell meet a condition, by the likely value if that does, and keeps it so.
func (r *repairer) pin(v *notation.Variable, index int, holds func(int) bool, likely int) {
	if !holds(r.values[v.Index][index]) && holds(likely) {
		r.set(v, index, likely)
	}
	r.replaceAt(v, index, holds)
	if r.pinned[v.Index] == nil {
		r.pinned[v.Index] = make([]bool, len(r.values[v.Index]))
	}
	r.pinned[v.Index][index] = true
}

func (r *repairer) isPinned(v *notation.Variable, index int) bool {
	return r.pinned[v.Index] != nil && r.pinned[v.Index][index]
}

// repairCount adds or removes a value at random places until it appears often enough and no more.
func (r *repairer) repairCount(count *notation.Expr, counted int, wanted bounded.Span) {
	v := count.Variable
	values, first := r.whole(v)
	found, _ := r.total(count)
	target := wanted.Nearest(found)
	if found > target && !r.gentle { // or nearly every input would have the greatest count
		target = bounded.Between(min(max(wanted.Least, 1), target), target).Uniform(r.rng)
	}
	for _, i := range r.rng.Perm(len(values)) {
		switch isCounted := values[i] == counted; {
		case found > target && isCounted && !r.isPinned(v, first+i):
			r.replaceAt(v, first+i, func(value int) bool { return value != counted && !r.isCounted(v, value) })
			r.replaceAt(v, first+i, notation.Unequal.Test(counted))
			found--
		case found < target && !isCounted && !r.isPinned(v, first+i) && !r.isCounted(v, values[i]):
			r.set(v, first+i, counted)
			found++
		}
	}
	for i := 0; found < target && i < len(values); i++ { // take from the other counted values
		if values[i] != counted && !r.isPinned(v, first+i) {
			r.set(v, first+i, counted)
			found++
		}
	}
}

// isCounted reports whether some constraint counts a value of a variable.
func (r *repairer) isCounted(v *notation.Variable, value int) bool {
	for _, c := range r.format.Rules {
		if m, isComparison := c.Rule.(*notation.Comparison); isComparison && m.Subject.Op == notation.Count && m.Subject.Variable == v {
			if counted := m.Subject.Args[0]; counted.Op == notation.Constant && counted.Number == value {
				return true
			}
		}
	}
	return false
}

// repairSum spreads what is missing or too much over random values.
func (r *repairer) repairSum(sum *notation.Expr, wanted bounded.Span) {
	v := sum.Variable
	values, first := r.whole(v)
	total, _ := r.total(sum)
	missing, within := bounded.Plus(wanted.Nearest(total), -total), r.spanAt(v)
	for _, isLastRound := range []bool{false, false, true} {
		for _, i := range r.rng.Perm(len(values)) {
			change := missing
			if !isLastRound {
				change = bounded.Between(min(missing, 0), max(missing, 0)).Uniform(r.rng)
			}
			before := values[i]
			r.set(v, first+i, v.Fit(within.Nearest(bounded.Plus(before, change)), within))
			missing = bounded.Plus(missing, before-values[i])
		}
	}
}
