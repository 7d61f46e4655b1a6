package format

import (
	"math"
	"math/rand/v2"
	"slices"
)

// spanAt returns the values that a variable may take where a walk stands. Variables that are still
// to come count with all that they may be.
func (w *walker) spanAt(v *Variable) span { return w.spanOf(v, -1) }

// spanOf is spanAt for a value that has been passed, beside the earlier ones of its own repeat.
func (w *walker) spanOf(v *Variable, index int) span {
	return w.spanBeside(v, func(other *Variable) span {
		if index >= 0 {
			return span{w.values[other.index][index], w.values[other.index][index]}
		}
		return span{w.latest(other), w.latest(other)}
	})
}

// spanBeside is spanAt, given the spans of the earlier variables of its own repeat.
func (w *walker) spanBeside(v *Variable, beside func(*Variable) span) span {
	of := func(other *Variable) span {
		switch {
		case other.index >= v.index || w.next[other.index] == 0:
			return other.span()
		case other.isBeside(v):
			return beside(other)
		}
		return span{w.latest(other), w.latest(other)}
	}
	s := v.span()
	for _, b := range v.moving {
		limit := b.limit.span(of)
		if b.byValue {
			if value, defined := b.limit.value(w); defined && !s.within(b.op.span(span{value, value})).isEmpty() {
				limit = span{value, value}
			}
		}
		s = s.within(b.op.span(limit))
	}
	return v.withParity(s)
}

// fit moves a value to a near one that the variable's list and parity allow.
func (v *Variable) fit(value int, within span) int {
	if v.allowed != nil {
		at, _ := slices.BinarySearch(v.allowed, value)
		return v.allowed[min(at, len(v.allowed)-1)]
	}
	switch {
	case v.parity.holds(value):
		return value
	case value < within.most:
		return value + 1
	}
	return value - 1
}

func (s span) uniform(rng *rand.Rand) int {
	if s.isEmpty() {
		return s.least
	}
	return s.least + int(rng.Uint64N(uint64(s.most-s.least)+1))
}

// skewed draws each order of magnitude above the least value about equally often.
func (s span) skewed(rng *rand.Rand) int {
	width := float64(max(s.most-s.least, 0))
	return s.nearest(s.least + int(math.Pow(width+2, rng.Float64())) - 1)
}

// uniform draws any value that the variable allows.
func (v *Variable) uniform(rng *rand.Rand, within span) int {
	if v.allowed != nil {
		return v.allowed[rng.IntN(len(v.allowed))]
	}
	return v.fit(within.uniform(rng), within)
}

// A mix says how one array's values are drawn in one input. Uniform values seldom make the ties,
// empty cells and boundaries on which programs go wrong.
type mix struct {
	common      [2]int  // values that are drawn more often
	commonShare float64 // how much more
	edgeShare   float64 // of values at the ends of the range
	reach       int     // how far from the simplest value the others go
}

func newMix(rng *rand.Rand, v *Variable, small bool) mix {
	m := mix{reach: infinity}
	if small && rng.IntN(4) > 0 || rng.IntN(3) == 0 {
		m.reach = span{2, 12}.uniform(rng)
	} else if rng.IntN(3) == 0 {
		m.reach = max(span{0, v.Most - v.Least}.skewed(rng), 1)
	}
	m.common = [2]int{v.simplest(), v.simplest()}
	switch rng.IntN(5) {
	case 0, 1:
		m.commonShare = rng.Float64() * 0.85
	case 2:
		m.common = [2]int{v.uniform(rng, m.narrow(v, v.span())), v.uniform(rng, m.narrow(v, v.span()))}
		m.commonShare = rng.Float64() * 0.9
	case 3:
		m.edgeShare = rng.Float64() * 0.5
	}
	return m
}

// narrow leaves short ranges whole: they are kinds, such as directions, and no amounts.
func (m mix) narrow(v *Variable, within span) span {
	const mostKinds = 9
	centre := within.nearest(v.simplest())
	if within.most-within.least <= mostKinds {
		return within
	}
	return within.within(span{plus(centre, -m.reach), plus(centre, m.reach)})
}

func (m mix) draw(rng *rand.Rand, v *Variable, within span) int {
	switch chance := rng.Float64(); {
	case chance < m.commonShare:
		return v.fit(within.nearest(m.common[rng.IntN(2)]), within)
	case chance < m.edgeShare:
		return v.fit([...]int{within.least, within.most}[rng.IntN(2)], within)
	}
	return v.uniform(rng, m.narrow(v, within))
}
