package format

import (
	"slices"
	"strconv"
)

// An Expr is a whole-number expression.
type Expr struct {
	Op       Op
	Number   int       // of a Constant
	Variable *Variable // of a Name, a Cell, a Count or a Sum
	Args     []*Expr   // the operands, a Cell's indexes, or the value that a Count counts
}

// An Op says what an Expr computes.
type Op string

// The operations.
const (
	Constant Op = "constant"
	Name     Op = "name"
	Cell     Op = "cell"
	Count    Op = "count"
	Sum      Op = "sum"
	Add      Op = "+"
	Subtract Op = "-"
	Multiply Op = "*"
	Divide   Op = "/" // rounds down
	Power    Op = "^"
	Min      Op = "min"
	Max      Op = "max"
)

func constant(number int) *Expr { return &Expr{Op: Constant, Number: number} }

func binary(op Op, left, right *Expr) *Expr { return &Expr{Op: op, Args: []*Expr{left, right}} }

// bare returns the variable of an expression that is just a name, or nil.
func (e *Expr) bare() *Variable {
	if e.Op != Name {
		return nil
	}
	return e.Variable
}

// visit calls back for the expression and each of its parts.
func (e *Expr) visit(each func(*Expr)) {
	each(e)
	for _, arg := range e.Args {
		arg.visit(each)
	}
}

func (e *Expr) uses(wanted func(*Variable) bool) (found bool) {
	e.visit(func(part *Expr) { found = found || part.Variable != nil && wanted(part.Variable) })
	return found
}

func (op Op) apply(a, b int) int {
	switch op {
	case Add:
		return plus(a, b)
	case Subtract:
		return plus(a, -b)
	case Multiply:
		return times(a, b)
	case Divide:
		return quotient(a, b)
	case Power:
		return power(a, b)
	case Min:
		return min(a, b)
	}
	return max(a, b)
}

// value computes the expression where a walk stands. It is undefined if a Cell is off its board.
func (e *Expr) value(w *walker) (value int, defined bool) {
	switch e.Op {
	case Constant:
		return e.Number, true
	case Name:
		return w.latest(e.Variable), true
	case Cell:
		index, defined := e.cellIndex(w)
		if !defined {
			return 0, false
		}
		return w.values[e.Variable.index][index], true
	case Count, Sum:
		return e.total(w)
	}
	left, leftDefined := e.Args[0].value(w)
	right, rightDefined := e.Args[1].value(w)
	return e.Op.apply(left, right), leftDefined && rightDefined
}

func (e *Expr) total(w *walker) (total int, defined bool) {
	if e.Op == Sum {
		return w.sum(e.Variable), true
	}
	counted, defined := e.Args[0].value(w)
	return w.occurrences(e.Variable, counted), defined
}

// cellIndex finds a Cell among all its variable's values.
func (e *Expr) cellIndex(w *walker) (index int, onBoard bool) {
	v := e.Variable
	depth := len(v.Repeats) - len(e.Args)
	for i, arg := range e.Args {
		place, defined := arg.value(w)
		size := w.counts[v.Repeats[depth+i].number]
		if place -= arg.origin(); !defined || place < 0 || place >= size {
			return 0, false
		}
		index = index*size + place
	}
	values, first := w.since(v, depth)
	return first + index, index < len(values)
}

// origin is the number of the first row or column, for an expression that is an index.
func (e *Expr) origin() int {
	if v := e.bare(); v != nil {
		return v.Least
	}
	return 1
}

// span bounds the expression, given bounds on its variables.
func (e *Expr) span(of func(*Variable) span) span {
	switch e.Op {
	case Constant:
		return span{e.Number, e.Number}
	case Name:
		return of(e.Variable)
	case Cell, Count, Sum:
		return everything
	}
	left, right := e.Args[0].span(of), e.Args[1].span(of)
	if e.Op == Divide && right.holds(0) || e.Op == Power && left.least < 0 && left.least != left.most {
		return everything
	}
	corners := [...]int{
		e.Op.apply(left.least, right.least), e.Op.apply(left.least, right.most),
		e.Op.apply(left.most, right.least), e.Op.apply(left.most, right.most),
	}
	return span{slices.Min(corners[:]), slices.Max(corners[:])}
}

// Code writes a size in a programming language. The function writes a name, or an operation on
// operands that are already written.
func (e *Expr) Code(write func(e *Expr, operands []string) string) string {
	if e.Op == Constant {
		return strconv.Itoa(e.Number)
	}
	operands := make([]string, len(e.Args))
	for i, arg := range e.Args {
		if operands[i] = arg.Code(write); arg.isInfix() && e.isInfix() {
			operands[i] = "(" + operands[i] + ")"
		}
	}
	return write(e, operands)
}

func (e *Expr) isInfix() bool { return len(e.Op) == 1 || e.Op == Constant && e.Number < 0 }
