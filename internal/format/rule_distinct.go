package format

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// distinct is "distinct (r, c)": no two repeats are alike in all these variables.
type distinct struct{ variables []*Variable }

func (d *distinct) uses() (uses []use) {
	for _, v := range d.variables {
		uses = append(uses, v.asWhole())
	}
	return uses
}

// key writes the values of one repeat.
func (d *distinct) key(w *walker, index int) string {
	key := d.variables[0].token(w.values[d.variables[0].index][index])
	for _, v := range d.variables[1:] {
		key += "," + v.token(w.values[v.index][index])
	}
	return key
}

func (d *distinct) check(w *walker, c *constraint, report reporter) {
	v := d.variables[0]
	values, first := w.whole(v)
	seen := make(map[string]int, len(values))
	for index := first; index < first+len(values); index++ {
		key := d.key(w, index)
		if earlier, found := seen[key]; found {
			report(v, index, w.twice(c, v, key, earlier, index))
		} else {
			seen[key] = index
		}
	}
}

func (d *distinct) repair(r *repairer, _ *constraint) {
	values, first := r.whole(d.variables[0])
	seen := make(map[string]bool, len(values))
	tries := 40 * len(values) // the last free cell of a full board takes long to hit
	for index := first; index < first+len(values); index++ {
		for ; seen[d.key(r.walker, index)] && tries > 0; tries-- {
			for _, v := range d.variables {
				r.redraw(v, index)
			}
		}
		seen[d.key(r.walker, index)] = true
	}
}

func (d *distinct) python(*constraint) string {
	var lists []string
	for _, v := range d.variables {
		lists = append(lists, pythonSince(v, v.wholeDepth()))
	}
	return fmt.Sprintf("distinct(list(zip(%s)))", strings.Join(lists, ", "))
}

// different is "different a, b, c": no two values of one line are equal.
type different struct{ variables []*Variable }

// lineRepeats are the Repeats around the variable's line.
func (v *Variable) lineRepeats() []*Item {
	if last := len(v.Repeats) - 1; last >= 0 && v.Repeats[last].Inline {
		return v.Repeats[:last]
	}
	return v.Repeats
}

func (d *different) uses() (uses []use) {
	for _, v := range d.variables {
		uses = append(uses, use{v, len(v.lineRepeats())})
	}
	return uses
}

// repeated calls back for each value that equals an earlier one, until it returns false for it.
func (d *different) repeated(w *walker, depth int, again func(v *Variable, index int) bool) {
	seen := map[int]bool{}
	for _, v := range d.variables {
		values, first := w.since(v, depth)
		for i := range values {
			for seen[values[i]] && again(v, first+i) {
			}
			seen[values[i]] = true
		}
	}
}

func (d *different) check(w *walker, c *constraint, report reporter) {
	d.repeated(w, c.depth, func(v *Variable, index int) bool {
		report(v, index, w.format.word("different", d.variables[0], msgRepeated).With("rule", c.words(), "value", v.token(w.values[v.index][index])))
		return false
	})
}

func (d *different) repair(r *repairer, c *constraint) {
	tries := 200
	d.repeated(r.walker, c.depth, func(v *Variable, index int) bool {
		r.redraw(v, index)
		tries--
		return tries > 0
	})
}

func (d *different) python(c *constraint) string {
	var lists []string
	for _, v := range d.variables {
		lists = append(lists, pythonSince(v, c.depth))
	}
	return "distinct(" + strings.Join(lists, " + ") + ")"
}

// increasing is "increasing t": each value is greater than the one before.
type increasing struct{ variable *Variable }

func (n *increasing) uses() []use { return []use{n.variable.asWhole()} }

func (n *increasing) check(w *walker, c *constraint, report reporter) {
	values, first := w.whole(n.variable)
	for i := 1; i < len(values); i++ {
		if values[i] <= values[i-1] {
			report(n.variable, first+i, msgNotIncreasing.With("rule", c.words(), "value", strconv.Itoa(values[i]), "before", values[i-1]))
		}
	}
}

func (n *increasing) repair(r *repairer, c *constraint) {
	if !n.variable.isSize {
		(&distinct{[]*Variable{n.variable}}).repair(r, c)
		values, _ := r.whole(n.variable)
		slices.Sort(values)
	}
}

func (n *increasing) python(*constraint) string {
	return fmt.Sprintf("%s == sorted(set(%[1]s))", pythonSince(n.variable, n.variable.wholeDepth()))
}
