package format

import (
	"math/rand/v2"
	"slices"
)

// A Scale is how large a generator's inputs are.
type Scale int

// The scales.
const (
	Light   Scale = iota // any size that a sound program handles at once
	Tiny                 // small enough for paper
	Largest              // every size and every single value at its upper bound
)

const (
	// MostValues is the size of the largest input that is generated.
	MostValues = 5_000_000

	lightValues = 3000
	mostDraws   = 60
)

// A Generator draws inputs that meet a format's constraints.
type Generator struct {
	base, narrowed *Format
	scale          Scale
	ceiling        int // of each size
}

// Generator makes a generator whose inputs also meet further constraints, written in the notation.
func (f *Format) Generator(scale Scale, further string) (g *Generator, err error) {
	g = &Generator{base: f, narrowed: f, scale: scale, ceiling: infinity}
	if further != "" {
		if g.narrowed, err = Parse(f.source+"\n\n"+further, f.wording); err != nil {
			return nil, err
		}
	}
	sizes := g.narrowed.largest()
	if scale != Largest {
		g.ceiling = g.narrowed.ceilingFor(lightValues)
		sizes = under(g.ceiling)
	}
	if mostValues(g.narrowed.Layout, sizes) > MostValues {
		return nil, msgTooManyValues.With("limit", MostValues)
	}
	return g, nil
}

// Draw returns a valid input. If the constraints are too tight to meet, the error is a *Mistake.
func (g *Generator) Draw(rng *rand.Rand) (*Input, error) { return g.draw(rng, new(0)) }

// draw adds to a count of work.
func (g *Generator) draw(rng *rand.Rand, work *int) (*Input, error) {
	var in *Input
	for draw := 0; draw < mostDraws && *work < mostWork; draw++ {
		if in = g.drawValues(rng, draw); in == nil {
			return nil, msgTooManyValues.With("limit", MostValues)
		}
		if in.repair(rng, false, work) {
			in.format = g.base
			return in, nil
		}
	}
	if broken := in.Violations(); broken != nil {
		c := broken[0].constraint
		return nil, &Mistake{c.line, msgCannotMeet.With("why", broken[0].Text), c.culprit().exampleRange()}
	}
	return nil, msgEndless.With()
}

// drawValues gives every value a range of its own. Constraints between values are repaired later.
// It returns nil if the sizes come to too many values.
func (g *Generator) drawValues(rng *rand.Rand, failures int) *Input {
	in := g.narrowed.emptyInput()
	w := newWalker(in)
	mixes, single := make([]mix, len(in.values)), make([]bool, len(in.values))
	for i, v := range in.format.Variables {
		single[i] = v.isSize || v.IsScalar() && !v.isPlace()
		if mixes[i] = newMix(rng, v, g.scale == Tiny); g.scale == Largest || v.isPlace() {
			mixes[i] = mix{reach: infinity}
		}
	}
	w.onValues = func(v *Variable, count int) {
		if w.stopped = plus(w.taken, count) > MostValues; w.stopped {
			return
		}
		within, isSingle := w.spanAt(v), single[v.index]
		if in.values[v.index] == nil && len(w.turns) > 0 { // room for all the lines at once
			in.values[v.index] = make([]int, 0, min(times(count, w.counts[v.Repeats[0].number]), MostValues))
		}
		in.values[v.index] = slices.Grow(in.values[v.index], count)
		for range count {
			var value int
			if isSingle {
				value = v.fit(g.drawScalar(rng, v, within, failures), within)
			} else {
				value = mixes[v.index].draw(rng, v, within)
			}
			in.values[v.index] = append(in.values[v.index], value)
		}
	}
	if w.walk(in.format.Layout); w.stopped {
		return nil
	}
	return in
}

// isPlace guesses that a variable is a row, a column or the number of a thing, from a bound that
// is a size. Those are best spread evenly.
func (v *Variable) isPlace() bool {
	return !v.isSize && slices.ContainsFunc(v.bounds, func(b bound) bool {
		return b.op.isUpper() && b.limit.uses(func(other *Variable) bool { return other.isSize })
	})
}

// drawScalar draws a size, or a single value such as a number of rounds.
func (g *Generator) drawScalar(rng *rand.Rand, v *Variable, within span, failures int) int {
	const smallValue = 6
	switch {
	case g.scale == Largest: // the very largest sizes may leave no room for the other constraints
		return span{within.most - (within.most-within.least)/mostDraws*failures - failures/8, within.most}.within(within).uniform(rng)
	case g.scale == Tiny && v.paper < infinity:
		within.most = within.nearest(v.paper + failures/(mostDraws/3))
		return max(within.uniform(rng), within.uniform(rng)) // the very smallest inputs show little
	case g.scale == Tiny && rng.IntN(8) > 0:
		centre := within.nearest(0)
		return within.within(span{centre - smallValue, centre + smallValue}).uniform(rng)
	case v.isSize:
		within.most = within.nearest(g.ceiling)
	}
	switch rng.IntN(12) {
	case 0:
		return within.least
	case 1:
		return within.most
	case 2, 3, 4, 5, 6:
		return within.uniform(rng)
	}
	return within.skewed(rng)
}
