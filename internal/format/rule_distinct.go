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

// A key is the values of one repeat. Those past the second, which are rare, are written out.
type key struct {
	values [2]int
	rest   string
}

func (d *distinct) key(w *walker, index int) (k key) {
	for i, v := range d.variables {
		if value := w.values[v.index][index]; i < len(k.values) {
			k.values[i] = value
		} else {
			k.rest += "," + strconv.Itoa(value)
		}
	}
	return k
}

// tokens writes the values of one repeat.
func (d *distinct) tokens(w *walker, index int) string {
	key := d.variables[0].token(w.values[d.variables[0].index][index])
	for _, v := range d.variables[1:] {
		key += "," + v.token(w.values[v.index][index])
	}
	return key
}

func (d *distinct) check(w *walker, c *constraint, report reporter) {
	v := d.variables[0]
	values, first := w.whole(v)
	seen := make(map[key]int, len(values))
	for index := first; index < first+len(values) && !w.stopped; index++ {
		k := d.key(w, index)
		if earlier, found := seen[k]; found {
			report(v, index, w.twice(c, v, d.tokens(w, index), earlier, index))
		} else {
			seen[k] = index
		}
	}
}

func (d *distinct) repair(r *repairer, _ *constraint) {
	values, first := r.whole(d.variables[0])
	seen := make(map[key]bool, len(values))
	tries := 40 * len(values) // the last free cell of a full board takes long to hit
	for index := first; index < first+len(values); index++ {
		for ; seen[d.key(r.walker, index)] && tries > 0 && *r.work <= mostWork; tries-- {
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
	if values, _ := r.since(d.variables[0], c.depth); len(values) > 10 {
		tries = 20 * len(values)
	}
	d.repeated(r.walker, c.depth, func(v *Variable, index int) bool {
		r.redraw(v, index)
		tries--
		return tries > 0 && *r.work <= mostWork
	})
}

func (d *different) python(c *constraint) string {
	var lists []string
	for _, v := range d.variables {
		lists = append(lists, pythonSince(v, c.depth))
	}
	return "distinct(" + strings.Join(lists, " + ") + ")"
}

// increasing is "increasing t" or "nondecreasing t".
type increasing struct {
	variable *Variable
	mayStay  bool
}

func (n *increasing) uses() []use { return []use{n.variable.asWhole()} }

func (n *increasing) check(w *walker, c *constraint, report reporter) {
	values, first := w.whole(n.variable)
	for i := 1; i < len(values); i++ {
		if values[i] < values[i-1] || values[i] == values[i-1] && !n.mayStay {
			report(n.variable, first+i, msgNotIncreasing.With("rule", c.words(), "value", strconv.Itoa(values[i]), "before", values[i-1]))
		}
	}
}

func (n *increasing) repair(r *repairer, c *constraint) {
	if n.variable.isSize {
		return
	}
	if !n.mayStay {
		(&distinct{[]*Variable{n.variable}}).repair(r, c)
	}
	values, _ := r.whole(n.variable)
	slices.Sort(values)
}

func (n *increasing) python(*constraint) string {
	values := pythonSince(n.variable, n.variable.wholeDepth())
	if n.mayStay {
		return fmt.Sprintf("%s == sorted(%[1]s)", values)
	}
	return fmt.Sprintf("%s == sorted(set(%[1]s))", values)
}
