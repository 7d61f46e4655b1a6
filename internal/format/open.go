package format

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// This file holds the Repeats whose count an input does not state: word[], and lines until 0 0.

// stated lists the item's variables whose values stand in the text.
func (item *Item) stated() []*Variable {
	return slices.DeleteFunc(slices.Clone(item.variables), func(v *Variable) bool { return v.Unstated })
}

// lengthAhead counts an array in the unused part of the record. Lines are counted as they come.
func (r *reader) lengthAhead(repeat *Item) int {
	switch {
	case !repeat.Inline:
		return 0
	case repeat.variables[0].Packed:
		return utf8.RuneCount(r.words[0])
	}
	return (len(r.numbers) + len(r.words)) / len(repeat.Body)
}

// lookAhead gives open lines one more turn, unless their end has come.
func (r *reader) lookAhead(repeat *Item, turn int) {
	if !repeat.IsOpen() || repeat.Inline {
		return
	}
	r.setLatest(repeat.Count.Variable, turn)
	if r.counts[repeat.number] = turn; !r.source.AtEnd() && !r.source.NextLineIs(repeat.Closing) {
		r.counts[repeat.number]++
	}
}

func (r *reader) readClosing(repeat *Item) {
	if !r.source.Words(make([][]byte, len(repeat.Closing))) {
		r.fail(r.source.Fail(partClosing.With("words", strings.Join(repeat.Closing, " "))))
	}
}

// addClosings keeps generated lines from ending an input early.
func (f *Format) addClosings() error {
	for _, v := range f.Variables {
		open := v.counted
		switch {
		case open == nil || open.Inline:
			continue
		case open.Closing == nil && open != f.Layout[len(f.Layout)-1]:
			return &Mistake{v.line, msgAfterEnd.With(), "N\nM lines until EOF: a b"}
		case open.Body[0].Kind != Line || open.Body[0].Body == nil:
			return &Mistake{v.line, msgOpenStart.With(), "T cases until 0 0:\n    N M\n    board[N][M]"}
		case open.Closing == nil:
			continue
		}
		rule := &notClosing{closing: open.Closing}
		for _, line := range open.Body {
			if rule.variables = append(rule.variables, line.stated()...); !line.Continued {
				break
			}
		}
		f.constraints = append(f.constraints, &constraint{rule: rule, line: v.line, text: namesOf(rule.variables, " ") + " ≠ " + strings.Join(open.Closing, " ")})
	}
	return nil
}

// notClosing says that the line which begins a turn is not the closing one.
type notClosing struct {
	variables []*Variable
	closing   []string
}

func (n *notClosing) uses() []use { return (&different{n.variables}).uses() }

func (n *notClosing) isBroken(w *walker, c *constraint) bool {
	var words []string
	for _, v := range n.variables {
		values, _ := w.since(v, c.depth)
		for i, value := range values {
			if !v.Packed || i == 0 {
				words = append(words, "")
			}
			last := len(words) - 1
			if words[last] += v.token(value); last == len(n.closing) || !strings.HasPrefix(n.closing[last], words[last]) {
				return false
			}
		}
	}
	return slices.Equal(words, n.closing)
}

func (n *notClosing) check(w *walker, c *constraint, report reporter) {
	if v := n.variables[0]; n.isBroken(w, c) {
		report(v, w.next[v.index]-1, msgBroken.With("rule", c.words(), "value", strings.Join(n.closing, " ")))
	}
}

func (n *notClosing) repair(r *repairer, c *constraint) {
	for tries := 30; tries > 0 && n.isBroken(r.walker, c); tries-- {
		v := n.variables[r.rng.IntN(len(n.variables))]
		if values, first := r.since(v, c.depth); len(values) > 0 {
			r.redraw(v, first)
		}
	}
}

// python has nothing to check: the validator would have taken such a line for the end.
func (n *notClosing) python(*constraint) string { return "" }
