package format

import (
	"slices"
	"strconv"
	"strings"
)

// findRanges works out what values each variable can have.
func (f *Format) findRanges() error {
	for _, c := range f.constraints {
		c.addBounds()
	}
	for _, v := range slices.Backward(f.Variables) {
		v.Least, v.Most = -infinity, infinity
		v.inheritBounds()
		v.addImpliedBounds()
	}
	for range f.Variables { // each pass carries a bound one link further along a chain
		for _, v := range f.Variables {
			s := v.spanGiven((*Variable).span)
			v.Least, v.Most = s.least, s.most
		}
	}
	for _, v := range f.Variables {
		if err := v.checkRange(f.lastLineOn(v)); err != nil {
			return err
		}
		v.findMovingBounds()
		f.alphabet.Negative = f.alphabet.Negative || v.Least < 0
		f.alphabet.Symbols = append(f.alphabet.Symbols, v.Symbols...)
		f.alphabet.Packed = f.alphabet.Packed || v.Packed
		if v.counted != nil && v.counted.Closing != nil {
			f.alphabet.Closings = append(f.alphabet.Closings, strings.Join(v.counted.Closing, " "))
		}
	}
	f.soften()
	f.findPaperSizes()
	return nil
}

// lastLineOn is the line of the last constraint on a variable, or else that of its name.
func (f *Format) lastLineOn(v *Variable) int {
	for _, c := range slices.Backward(f.constraints) {
		if slices.ContainsFunc(c.uses(), func(u use) bool { return u.variable == v }) && (len(c.uses()) == 1 || c.culprit() == v) {
			return c.line
		}
	}
	return v.line
}

func (v *Variable) span() span { return span{v.Least, v.Most} }

// spanGiven applies the variable's bounds, given what is known of the other variables.
func (v *Variable) spanGiven(of func(*Variable) span) span {
	s := everything
	for _, b := range v.bounds {
		s = s.within(b.op.span(b.limit.span(of)))
	}
	return v.withParity(s)
}

func (v *Variable) withParity(s span) span {
	if s.least > -infinity && !v.parity.holds(s.least) {
		s.least++
	}
	if s.most < infinity && !v.parity.holds(s.most) {
		s.most--
	}
	return s
}

func (v *Variable) checkRange(line int) error {
	const largest = 999_999_999_999_999_999 + 1 // a number of an input has at most 19 digits
	example := v.exampleRange()
	switch {
	case v.span().isEmpty(), v.allowed != nil && len(v.allowed) == 0:
		return &Mistake{line, msgNoValue.With("name", v.Name), example}
	case v.Least < -largest, v.Most > largest:
		return &Mistake{line, msgNoRange.With("name", v.Name), example}
	case v.Packed && v.Symbols == nil && (v.Least < 0 || v.Most > 9):
		return &Mistake{line, msgNotOneCharacter.With("name", v.Name), "0 <= " + v.Name + " <= 9"}
	}
	return nil
}

func (v *Variable) exampleRange() string {
	if v.Symbols != nil {
		return v.Name + " in " + strings.Join(v.Symbols, " ")
	}
	return "1 <= " + v.Name + " <= 100"
}

// soften lets an input go past a bound, with a warning, wherever a hard limit stands behind it.
func (f *Format) soften() {
	sides := func(c *constraint) (v *Variable, upper bool) {
		if m, isComparison := c.rule.(*comparison); isComparison && m.op != equal && m.op != unequal {
			return m.subject.bare(), m.op.isUpper()
		}
		return nil, false
	}
	for _, limit := range f.constraints {
		limited, upper := sides(limit)
		for _, c := range f.constraints {
			if v, side := sides(c); limit.mark == hard && c.mark == plain && v != nil && v == limited && side == upper {
				c.mark = soft
			}
		}
	}
}

// token writes one value as an input has it.
func (v *Variable) token(value int) string {
	if v.Symbols != nil {
		return v.Symbols[value]
	}
	return strconv.Itoa(value)
}

// simplest is the value that is least work on paper: the first symbol, or the nearest to 0.
func (v *Variable) simplest() int {
	if v.allowed != nil {
		return slices.MinFunc(v.allowed, func(a, b int) int { return abs(a) - abs(b) })
	}
	return v.span().nearest(0)
}
