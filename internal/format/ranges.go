package format

import (
	"slices"
	"strconv"
)

// A bound limits a variable by an expression.
type bound struct {
	op    relation
	limit *Expr
}

// findRanges works out what values each variable can have.
func (f *Format) findRanges() error {
	for _, c := range f.constraints {
		c.addBounds()
	}
	for _, v := range f.Variables {
		v.Least, v.Most = -infinity, infinity
		v.addImpliedBounds()
	}
	for range f.Variables { // each pass carries a bound one link further along a chain
		for _, v := range f.Variables {
			s := v.spanGiven((*Variable).span)
			v.Least, v.Most = s.least, s.most
		}
	}
	for _, v := range f.Variables {
		if err := v.checkRange(); err != nil {
			return err
		}
		f.alphabet.Negative = f.alphabet.Negative || v.Least < 0
		f.alphabet.Symbols = append(f.alphabet.Symbols, v.Symbols...)
		f.alphabet.Packed = f.alphabet.Packed || v.Packed
	}
	f.soften()
	f.findPaperSizes()
	return nil
}

func (c *constraint) addBounds() {
	switch rule := c.rule.(type) {
	case *comparison:
		if v := rule.subject.bare(); v != nil {
			v.bounds = append(v.bounds, bound{rule.op, rule.limit})
		}
		// An array may be empty, so it bounds nothing outside itself.
		if v, other := rule.limit.bare(), rule.subject.bare(); v != nil && other != nil && len(v.Repeats) == len(other.Repeats) {
			v.bounds = append(v.bounds, bound{rule.op.reversed(), rule.subject})
		}
	case *parity:
		rule.variable.parity = rule
	case *eachOnce:
		rule.variable.eachOnce = rule
	}
}

func (v *Variable) addImpliedBounds() {
	between := func(least, most *Expr) { v.bounds = append(v.bounds, bound{atLeast, least}, bound{atMost, most}) }
	switch {
	case len(v.allowed) > 0:
		between(constant(v.allowed[0]), constant(slices.Max(v.allowed)))
	case v.eachOnce != nil && (v.eachOnce.perRow || v.bounds == nil):
		between(v.eachOnce.from, v.eachOnce.to)
	}
}

func (v *Variable) span() span { return span{v.Least, v.Most} }

// spanGiven applies the variable's bounds, given what is known of the other variables.
func (v *Variable) spanGiven(of func(*Variable) span) span {
	s := everything
	for _, b := range v.bounds {
		s = s.within(b.op.span(b.limit.span(of)))
	}
	if s.least > -infinity && !v.parity.holds(s.least) {
		s.least++
	}
	if s.most < infinity && !v.parity.holds(s.most) {
		s.most--
	}
	return s
}

func (v *Variable) checkRange() error {
	const largest = 999_999_999_999_999_999 + 1 // a number of an input has at most 19 digits
	example := "0 <= " + v.Name + " <= 100"
	switch {
	case v.span().isEmpty(), v.allowed != nil && len(v.allowed) == 0:
		return &Mistake{v.line, msgNoValue.With("name", v.Name), example}
	case v.Least < -largest, v.Most > largest:
		return &Mistake{v.line, msgNoRange.With("name", v.Name), example}
	case v.Packed && v.Symbols == nil && (v.Least < 0 || v.Most > 9):
		return &Mistake{v.line, msgNotOneCharacter.With("name", v.Name), "0 <= " + v.Name + " <= 9"}
	}
	return nil
}

// soften lets an input go past a bound, with a warning, wherever a hard limit stands behind it.
func (f *Format) soften() {
	sides := func(c *constraint) (v *Variable, upper bool) {
		if m, isComparison := c.rule.(*comparison); isComparison && m.op != equal && m.op != unequal {
			return m.subject.bare(), m.op == below || m.op == atMost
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

// findPaperSizes gives each size that has no paper bound one that keeps an input to a few lines.
func (f *Format) findPaperSizes() {
	const valuesOnPaper, casesOnPaper = 40, 2
	if cases := f.cases(); cases != nil && cases.Count.Variable.paper == infinity {
		cases.Count.Variable.paper = casesOnPaper
	}
	ceiling := f.ceilingFor(valuesOnPaper)
	for _, v := range f.Variables {
		if v.isSize && v.paper == infinity {
			v.paper = ceiling
		}
		v.paper = max(v.paper, v.Least)
	}
}

// ceilingFor finds how large the sizes may all be for an input to hold at most so many values.
func (f *Format) ceilingFor(values int) int {
	low, high := 1, values
	for low < high {
		if middle := (low + high + 1) / 2; mostValues(f.Layout, middle) <= values {
			low = middle
		} else {
			high = middle - 1
		}
	}
	return low
}

// mostValues counts the values of the largest input whose sizes keep under a ceiling.
func mostValues(items []*Item, ceiling int) (count int) {
	for _, item := range items {
		switch item.Kind {
		case Value:
			count++
		case Line:
			count = plus(count, mostValues(item.Body, ceiling))
		case Repeat:
			repeats := item.Count.span(func(v *Variable) span { return span{v.Least, v.span().nearest(ceiling)} }).most
			count = plus(count, times(max(repeats, 0), mostValues(item.Body, ceiling)))
		}
	}
	return count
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
