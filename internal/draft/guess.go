package draft

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A guesser writes down what the fields' values have in common.
type guesser struct {
	fields    []*field
	validated bool
	guesses   []string
	bounds    map[*field]*field // of each field that counts places, the value that bounds it
}

func guessConstraints(fields []*field, validated bool) []string {
	g := &guesser{fields: fields, validated: validated, bounds: map[*field]*field{}}
	for _, f := range fields {
		g.values(f)
	}
	for _, guess := range []func(*field){g.parity, g.arrangement, g.withinLine, g.pairs, g.sum, g.board} {
		for _, f := range fields {
			if !f.isWord {
				guess(f)
			}
		}
	}
	return g.guesses
}

func (g *guesser) add(layout string, args ...any) {
	g.guesses = append(g.guesses, fmt.Sprintf(layout, args...))
}

// beyondChance judges a pattern by how likely it is to hold by chance in all the samples. With a
// validator, a wrong guess costs more than a missing one.
func (g *guesser) beyondChance(chance float64) bool {
	if g.validated {
		return chance < 0.001
	}
	return chance < 0.3
}

// mostKinds is how many values a field may have for them to be kinds, and no amounts.
const mostKinds = 10

// hasKinds reports whether a field's few values each come many times.
func (f *field) hasKinds() bool {
	return f.symbols != nil || len(f.seen) <= mostKinds && f.count() >= 3*len(f.seen) && !f.isSize && !f.isSingle
}

// values writes the values that a field may take.
func (g *guesser) values(f *field) {
	if f.isWord || f.inArray && f.part.row.unstated {
		var lengths []int
		for _, w := range f.wholes {
			lengths = append(lengths, w.lengths...)
		}
		g.add("%s", between(g.lowest(slices.Min(lengths)), "len("+f.name+")", slices.Max(lengths)))
	}
	if f.symbols != nil || f.hasKinds() && f.most-f.least >= len(f.seen) && (f.inArray || g.validated) {
		g.add("%s in %s", f.name, f.list())
		return
	}
	least := f.least
	if !f.hasKinds() && (f.isSingle || f.seen[least] < 3) && len(f.seen) > 1 {
		least = g.lowest(least)
	}
	g.add("%s", strings.Join(append([]string{between(least, f.name, f.most)}, g.byNames(f)...), ", "))
	f.least = least
}

func (g *guesser) lowest(seen int) int {
	if g.validated {
		return min(seen, 1)
	}
	return seen
}

func between(least int, name string, most int) string {
	if least == most {
		return fmt.Sprintf("%s = %d", name, least)
	}
	return fmt.Sprintf("%d <= %s <= %d", least, name, most)
}

// list writes a field's values. A dot goes first, since the first symbol counts as the simplest.
func (f *field) list() string {
	var tokens []string
	for _, value := range slices.Sorted(maps.Keys(f.seen)) {
		tokens = append(tokens, f.token(value))
	}
	if f.symbols != nil {
		slices.Sort(tokens)
		if dot := slices.Index(tokens, "."); dot >= 0 {
			tokens = slices.Insert(slices.Delete(tokens, dot, dot+1), 0, ".")
		}
	}
	return strings.Join(tokens, " ")
}

func (g *guesser) parity(f *field) {
	if !f.isNumber() || len(f.seen) < 2 || f.hasKinds() {
		return
	}
	odd, chance := 0, 2.0
	for value := range f.seen {
		odd, chance = odd+(value&1), chance/2
	}
	if slices.ContainsFunc(g.fields, func(board *field) bool { return board.sides == [2]*field{f, f} }) {
		chance /= 2 // such boards often have a centre, or are split in halves
	} else {
		chance *= 4
	}
	if g.beyondChance(chance) && odd == 0 {
		g.add("%s even", f.name)
	} else if g.beyondChance(chance) && odd == len(f.seen) {
		g.add("%s odd", f.name)
	}
}

// sum finds an array that shares out an earlier value, or one less.
func (g *guesser) sum(f *field) {
	if !f.inArray || !f.isNumber() || !f.part.isSingle() || len(f.wholes) < 2 {
		return
	}
	for _, total := range f.numbersBefore() {
		for less, suffix := range []string{"", " - 1"} {
			adds := func(w *whole) bool {
				left := w.value(total) - less
				for _, value := range w.values {
					left -= value
				}
				return left == 0
			}
			if f.all(adds) {
				g.add("sum(%s) = %s%s", f.name, total.name, suffix)
				return
			}
		}
	}
}

func (f *field) numbersBefore() []*field {
	return slices.DeleteFunc(slices.Clone(f.visible), func(single *field) bool { return !single.isNumber() })
}
