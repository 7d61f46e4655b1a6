package format

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// listed is "maze in . # S E".
type listed struct {
	variable *Variable
	values   []int
}

func (l *listed) uses() []use { return []use{l.variable.everyValue()} }

func (l *listed) check(w *walker, c *constraint, report reporter) {
	values, first := w.since(l.variable, c.depth)
	for i, value := range values {
		if !slices.Contains(l.values, value) {
			report(l.variable, first+i, w.outOfRange(c, l.variable, value))
		}
	}
}

func (l *listed) repair(r *repairer, c *constraint) {
	r.replaceUnless(l.variable, c.depth, func(value int) bool { return slices.Contains(l.values, value) })
}

func (l *listed) python(c *constraint) string {
	return fmt.Sprintf("set(%s) <= {%s}", pythonSince(l.variable, c.depth), strings.ReplaceAll(strings.Trim(fmt.Sprint(l.values), "[]"), " ", ", "))
}

// parity is "N odd" or "N even".
type parity struct {
	variable *Variable
	odd      bool
}

func (p *parity) holds(value int) bool { return p == nil || (value%2 != 0) == p.odd }

func (p *parity) uses() []use { return []use{{p.variable, len(p.variable.Repeats)}} }

func (p *parity) check(w *walker, c *constraint, report reporter) {
	if value := w.latest(p.variable); !p.holds(value) {
		report(p.variable, w.next[p.variable.index]-1, w.outOfRange(c, p.variable, value))
	}
}

func (p *parity) repair(r *repairer, c *constraint) { r.replaceUnless(p.variable, c.depth, p.holds) }

func (p *parity) python(*constraint) string {
	if p.odd {
		return pythonName(p.variable) + "[-1] % 2 == 1"
	}
	return pythonName(p.variable) + "[-1] % 2 == 0"
}

// listed reads "maze in . # S E". A range of letters, as in a..z, stands for each of them.
func (p *parser) listed() (rules []rule) {
	variables := []*Variable{p.variable()}
	for p.accept(",") {
		variables = append(variables, p.variable())
	}
	p.next()
	var words []string
	for word := range strings.FieldsSeq(p.source[p.at:]) {
		if len(word) > 1 {
			word = strings.TrimSuffix(word, ",")
		}
		words = append(words, expandRange(word)...)
	}
	if p.at = len(p.source); words == nil {
		p.unexpected("maze in . # S E")
	}
	for _, v := range variables {
		rules = append(rules, &listed{v, p.valuesOf(v, words)})
	}
	return rules
}

func expandRange(word string) (words []string) {
	from, to, isRange := strings.Cut(word, "..")
	if !isRange || len(from) != 1 || len(to) != 1 || from > to || from[0] >= utf8.RuneSelf || to[0] >= utf8.RuneSelf {
		return []string{word}
	}
	for letter := from[0]; letter <= to[0]; letter++ {
		words = append(words, string(rune(letter)))
	}
	return words
}

// valuesOf turns listed words into values. A variable's first list decides whether it has symbols.
func (p *parser) valuesOf(v *Variable, words []string) (values []int) {
	numeric := func(word string) bool {
		_, isNumber := numberOf(word)
		return isNumber && !strings.ContainsAny(word, "e+,")
	}
	if v.allowed == nil && slices.ContainsFunc(words, func(word string) bool { return !numeric(word) }) {
		for _, word := range words {
			if !slices.Contains(v.Symbols, word) {
				v.Symbols = append(v.Symbols, word)
			}
		}
	}
	for _, word := range words {
		value, known := numberOf(word)
		if v.Symbols != nil {
			value = slices.Index(v.Symbols, word)
			known = value >= 0
		}
		switch {
		case !known || v.Symbols != nil && v.isSize:
			p.fail(msgNotNumber.With("token", word, "name", v.Name), v.Name+" in 1 2 3")
		case v.Packed && utf8.RuneCountInString(word) > 1:
			p.fail(msgNotOneCharacter.With("name", v.Name), v.Name+" in . # S")
		}
		values = append(values, value)
	}
	if v.allowed == nil {
		v.allowed = slices.Compact(slices.Sorted(slices.Values(values)))
	} else {
		v.allowed = slices.DeleteFunc(v.allowed, func(value int) bool { return !slices.Contains(values, value) })
	}
	return values
}
