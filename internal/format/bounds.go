package format

import "slices"

// A bound limits a variable by an expression.
type bound struct {
	op    relation
	limit *Expr
}

func (c *constraint) addBounds() {
	switch rule := c.rule.(type) {
	case *comparison:
		if v := rule.subject.bare(); v != nil {
			v.bounds = append(v.bounds, bound{rule.op, rule.limit})
		}
		rule.boundLaterSize()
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

// boundLaterSize turns N*M <= 10^6 into a bound on M, since no repair changes a size.
func (m *comparison) boundLaterSize() {
	total, op, limit := m.subject, m.op, m.limit
	if total.Op != Add && total.Op != Multiply {
		total, op, limit = limit, op.reversed(), total
	}
	if total.Op != Add && total.Op != Multiply || total.Args[0].bare() == nil || total.Args[1].bare() == nil {
		return
	}
	other, size := total.Args[0], total.Args[1].Variable
	if other.Variable.index > size.index {
		other, size = total.Args[1], other.Variable
	}
	switch {
	case !size.isSize || other.Variable == size || limit.uses(func(v *Variable) bool { return v.index >= size.index }):
	case total.Op == Add:
		size.bounds = append(size.bounds, bound{op, binary(Subtract, limit, other)})
	case op == atMost && other.Variable.isSize: // a size of 0 makes the quotient unbounded
		size.bounds = append(size.bounds, bound{op, binary(Divide, limit, other)})
	}
}

// inheritBounds keeps l within N, given l <= r <= N, since l is drawn before r.
func (v *Variable) inheritBounds() {
	const mostBounds = 32
	for _, link := range v.bounds {
		later := link.limit.bare()
		if later == nil || later.index <= v.index {
			continue
		}
		for _, b := range later.bounds {
			isKnown := len(b.limit.needs()) > 0 && !b.limit.uses(func(other *Variable) bool { return other.index >= v.index })
			if !isKnown || !link.op.isUpper() || !b.op.isUpper() || len(v.bounds) > mostBounds {
				continue
			}
			if v.bounds = append(v.bounds, b); link.op == below {
				v.bounds = append(v.bounds, bound{b.op, binary(Subtract, b.limit, constant(1))})
			}
		}
	}
}

func (v *Variable) addImpliedBounds() {
	between := func(least, most *Expr) { v.bounds = append(v.bounds, bound{atLeast, least}, bound{atMost, most}) }
	switch {
	case v.Unstated && v.counted.Inline:
		v.bounds = append(v.bounds, bound{atLeast, constant(1)})
	case v.Unstated:
		v.bounds = append(v.bounds, bound{atLeast, constant(0)})
	case len(v.allowed) > 0:
		between(constant(v.allowed[0]), constant(slices.Max(v.allowed)))
	case v.eachOnce != nil && (v.eachOnce.perRow || v.bounds == nil):
		between(v.eachOnce.from, v.eachOnce.to)
	}
}
