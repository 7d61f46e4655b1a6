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
	if scale != Largest {
		g.ceiling = g.narrowed.ceilingFor(lightValues)
	}
	if most := mostValues(g.narrowed.Layout, g.ceiling); most > MostValues {
		return nil, msgTooManyValues.With("limit", MostValues)
	}
	return g, nil
}

// Draw returns a valid input. It fails if the constraints are too tight to meet.
func (g *Generator) Draw(rng *rand.Rand) (*Input, error) {
	var in *Input
	work := 0
	for draw := 0; draw < mostDraws && work < 4*MostValues; draw++ {
		in = g.drawValues(rng, draw)
		if work += in.Size(); in.repair(rng, false) {
			in.format = g.base
			return in, nil
		}
	}
	return nil, msgCannotMeet.With("why", slices.Concat(in.Violations(), Violations{{Text: msgEndless.With()}})[0].Text)
}

// drawValues gives every value a range of its own. Constraints between values are repaired later.
func (g *Generator) drawValues(rng *rand.Rand, failures int) *Input {
	in := g.narrowed.emptyInput()
	w := newWalker(in)
	mixes := make([]mix, len(in.values))
	for i, v := range in.format.Variables {
		if mixes[i] = newMix(rng, v, g.scale == Tiny); g.scale == Largest || v.isPlace() {
			mixes[i] = mix{reach: infinity}
		}
	}
	w.onValues = func(v *Variable, count int) {
		within := w.spanAt(v)
		for range count {
			var value int
			if v.isSize || v.IsScalar() && !v.isPlace() {
				value = v.fit(g.drawScalar(rng, v, within, failures), within)
			} else {
				value = mixes[v.index].draw(rng, v, within)
			}
			in.values[v.index] = append(in.values[v.index], value)
		}
	}
	w.walk(in.format.Layout)
	return in
}

// isPlace guesses that a variable is a row, a column or the number of a thing, from a bound that
// is a size. Those are best spread evenly.
func (v *Variable) isPlace() bool {
	return !v.isSize && slices.ContainsFunc(v.bounds, func(b bound) bool {
		return (b.op == atMost || b.op == below) && b.limit.uses(func(other *Variable) bool { return other.isSize })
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
