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
	w.seen.reset(len(values), d.variables...)
	for index := first; index < first+len(values) && !w.stopped; index++ {
		if earlier, isNew := w.seen.add(w.row(d.variables, index), index); !isNew {
			report(v, index, w.twice(c, v, d.tokens(w, index), earlier, index))
		}
	}
}

func (d *distinct) repair(r *repairer, _ *constraint) {
	values, first := r.whole(d.variables[0])
	r.seen.reset(len(values), d.variables...)
	tries := blindTries(len(values))
	r.separate(d.variables, first, len(values), &tries)
}

// separate makes some rows differ from each other and from those seen so far.
func (r *repairer) separate(variables []*Variable, first, count int, tries *int) {
	var repeated []int
	for index := first; index < first+count; index++ {
		for ; !r.seen.insert(r.row(variables, index)); *tries-- {
			if *tries <= 0 {
				repeated = append(repeated, index)
				break
			}
			for _, v := range variables {
				r.redraw(v, index)
			}
		}
	}
	r.makeUnseen(variables, repeated)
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

// begin empties the set of values seen, and makes room for those of the line.
func (d *different) begin(w *walker, c *constraint) {
	count := 0
	for _, v := range d.variables {
		values, _ := w.since(v, c.depth)
		count += len(values)
	}
	w.seen.reset(count, d.variables[0])
}

func (d *different) check(w *walker, c *constraint, report reporter) {
	d.begin(w, c)
	for _, v := range d.variables {
		values, first := w.since(v, c.depth)
		for i := 0; i < len(values) && !w.stopped; i++ {
			if !w.seen.insert(values[i : i+1]) {
				report(v, first+i, w.format.word("different", d.variables[0], msgRepeated).With("rule", c.words(), "value", v.token(values[i])))
			}
		}
	}
}

func (d *different) repair(r *repairer, c *constraint) {
	const shortLine = 5
	d.begin(r.walker, c)
	values, _ := r.since(d.variables[0], c.depth)
	tries := blindTries(max(len(values), shortLine))
	for i, v := range d.variables {
		values, first := r.since(v, c.depth)
		r.separate(d.variables[i:i+1], first, len(values), &tries)
	}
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
	for i := 1; i < len(values) && !w.stopped; i++ {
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
