package format

import (
	"slices"
	"strings"
	"unicode/utf8"

	"sangeo/internal/format/notation"
)

// This file holds the Repeats whose count an input does not state: word[], and lines until 0 0.

// lengthAhead counts an array in the unused part of the record. Lines are counted as they come.
func (r *reader) lengthAhead(repeat *notation.Item) int {
	switch {
	case !repeat.Inline:
		return 0
	case repeat.Variables[0].Packed:
		return utf8.RuneCount(r.words[0])
	}
	return (len(r.numbers) + len(r.words)) / len(repeat.Body)
}

// lookAhead gives open lines one more turn, unless their end has come.
func (r *reader) lookAhead(repeat *notation.Item, turn int) {
	if !repeat.IsOpen() || repeat.Inline {
		return
	}
	r.setLatest(repeat.Count.Variable, turn)
	if r.counts[repeat.Number] = turn; !r.source.AtEnd() && !r.source.NextLineIs(repeat.Closing) {
		r.counts[repeat.Number]++
	}
}

func (r *reader) readClosing(repeat *notation.Item) {
	if !r.source.Words(make([][]byte, len(repeat.Closing))) {
		r.fail(r.source.Fail(partClosing.With("words", strings.Join(repeat.Closing, " "))))
	}
}

type notClosing struct{ *notation.NotClosing }

func (n notClosing) isBroken(w *walker, c *notation.Constraint) bool {
	var words []string
	for _, v := range n.Variables {
		values, _ := w.since(v, c.Depth)
		for i, value := range values {
			if !v.Packed || i == 0 {
				words = append(words, "")
			}
			last := len(words) - 1
			if words[last] += v.Token(value); last == len(n.Closing) || !strings.HasPrefix(n.Closing[last], words[last]) {
				return false
			}
		}
	}
	return slices.Equal(words, n.Closing)
}

func (n notClosing) check(w *walker, c *notation.Constraint, report reporter) {
	if v := n.Variables[0]; n.isBroken(w, c) {
		report(v, w.next[v.Index]-1, msgBroken.With("rule", c.Words(), "value", strings.Join(n.Closing, " ")))
	}
}

func (n notClosing) repair(r *repairer, c *notation.Constraint) {
	for tries := 30; tries > 0 && n.isBroken(r.walker, c); tries-- {
		v := n.Variables[r.rng.IntN(len(n.Variables))]
		if values, first := r.since(v, c.Depth); len(values) > 0 {
			r.redraw(v, first)
		}
	}
}
