package problem

import (
	"iter"
	"math/rand/v2"
	"strconv"
	"strings"
)

// The helpers in this file serve problems as they build inputs and their suites.

// WriteLine prints numbers as one line in the judge's form.
func WriteLine(out *strings.Builder, numbers ...int) {
	var digits [20]byte
	for i, number := range numbers {
		if i > 0 {
			out.WriteByte(' ')
		}
		out.Write(strconv.AppendInt(digits[:0], int64(number), 10))
	}
	out.WriteByte('\n')
}

// Lower yields numbers from least up to just below value, the boldest cuts first.
func Lower(value, least int) iter.Seq[int] {
	return func(yield func(int) bool) {
		last := least - 1
		for _, candidate := range []int{least, least + 1, least + 2, value / 2, value * 3 / 4, value - 2, value - 1} {
			if last < candidate && candidate < value {
				if last = candidate; !yield(candidate) {
					return
				}
			}
		}
	}
}

// Cuts yields the ranges [from, to) to drop from a list: halves, then quarters, down to single
// items. It never drops everything.
func Cuts(length int) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for size := length / 2; size > 0; size /= 2 {
			for to := length; to > 0; to -= size {
				if !yield(max(to-size, 0), to) {
					return
				}
			}
		}
	}
}

// Search draws inputs until one is wanted. Only the source code calls it, with conditions that
// are known to be met.
func Search[T any](rng *rand.Rand, draw func(*rand.Rand) T, wanted func(T) bool) T {
	for {
		if candidate := draw(rng); wanted(candidate) {
			return candidate
		}
	}
}

// Separates reports whether programs with the two readings print different outputs for an input.
func Separates(instance Instance, a, b Reading) bool {
	first, second := instance.Play(a, nil), instance.Play(b, nil)
	return first.Differs(second)
}

// Differs reports whether an output that one prediction expects rules out the other.
func (p Prediction) Differs(other Prediction) bool {
	return !p.NoEvidence && !other.NoEvidence && (!p.Fits(other.Output) || !other.Fits(p.Output))
}

// Exposing finds count inputs on which a misreading gives a wrong answer, named after it.
func Exposing(id string, count int, rng *rand.Rand, draw func(*rand.Rand) Instance) []Case {
	var cases []Case
	seen := map[string]bool{}
	for len(cases) < count {
		instance := Search(rng, draw, func(candidate Instance) bool {
			return !seen[candidate.String()] && Separates(candidate, nil, Misread(id))
		})
		seen[instance.String()] = true
		cases = append(cases, Case{Name: id + "-" + strconv.Itoa(len(cases)+1), Instance: instance})
	}
	return cases
}

// Moves chains shrink moves into one sequence.
func Moves(moves ...iter.Seq[Instance]) iter.Seq[Instance] {
	return func(yield func(Instance) bool) {
		for _, move := range moves {
			for smaller := range move {
				if !yield(smaller) {
					return
				}
			}
		}
	}
}
