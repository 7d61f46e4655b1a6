package format

import "slices"

// A bound limits a variable by an expression.
type bound struct {
	op    relation
	limit *Expr
}

// A movingBound depends on other values.
type movingBound struct {
	bound
	byValue bool // its limit has a total, which has no span but is known before the variable is drawn
}

func (c *constraint) addBounds() {
	switch rule := c.rule.(type) {
	case *comparison:
		if v := rule.subject.bare(); v != nil {
			v.bounds = append(v.bounds, bound{rule.op, rule.limit})
		}
		rule.boundLaterSize()
		if v, op := rule.limit.bare(), rule.subject.Op; v != nil && !v.IsScalar() && (op == Sum || op == Count) {
			v.bounds = append(v.bounds, bound{rule.op.reversed(), rule.subject})
		}
		// An array may be empty, so it bounds nothing outside itself.
		if v, other := rule.limit.bare(), rule.subject.bare(); v != nil && other != nil && len(v.Repeats) == len(other.Repeats) {
			v.bounds = append(v.bounds, bound{rule.op.reversed(), rule.subject})
		}
	case *parity:
		rule.variable.parity = rule
	case *eachOnce:
		rule.variable.eachOnce, rule.variable.unique = rule, true
	case *distinct:
		rule.variables[0].unique = rule.variables[0].unique || len(rule.variables) == 1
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

// findMovingBounds picks the bounds that say more, where a walk stands, than the variable's range does.
func (v *Variable) findMovingBounds() {
	for _, b := range v.bounds {
		needs := b.limit.needs()
		if b.op == unequal || needs == nil {
			continue
		}
		isSettled := func(u use) bool { // and the same for all values of the array
			around := u.variable.Repeats
			isAround := func(depth int) bool { return depth < len(v.Repeats) && around[depth] == v.Repeats[depth] }
			return u.variable.index < v.index && u.depth <= v.wholeDepth() && (u.depth == 0 || isAround(u.depth-1)) && (u.depth == len(around) || !isAround(u.depth))
		}
		moving := movingBound{bound: b}
		b.limit.visit(func(part *Expr) { moving.byValue = moving.byValue || part.Op == Sum || part.Op == Count })
		moving.byValue = moving.byValue && !slices.ContainsFunc(needs, func(u use) bool { return !isSettled(u) })
		v.moving = append(v.moving, moving)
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
