package format

import (
	"slices"
	"strings"

	"sangeo/internal/text"
)

// LayoutLines returns the layout as it was written.
func (f *Format) LayoutLines() []string { return f.layoutLines }

// Constraints words what a valid input meets.
func (f *Format) Constraints() []text.Message {
	return f.describe(func(c *constraint) bool { return c.mark != hard })
}

// HardLimits words the bounds up to which an invalid input is still answered.
func (f *Format) HardLimits() []text.Message {
	return f.describe(func(c *constraint) bool { return c.mark == hard })
}

// PaperLimits words the sizes up to which an input can be worked by hand.
func (f *Format) PaperLimits() (limits []text.Message) {
	for _, v := range f.Variables {
		if v.paper < v.Most {
			limits = append(limits, wordsAsWritten.With("rule", v.Name+" ≤ "+v.token(v.paper)))
		}
	}
	return limits
}

// Guesses words the constraints that nobody has confirmed.
func (f *Format) Guesses() []text.Message {
	return f.describe(func(c *constraint) bool { return c.mark == guess })
}

func (f *Format) describe(wanted func(*constraint) bool) (all []text.Message) {
	for _, c := range f.constraints {
		if _, implied := c.rule.(*notClosing); wanted(c) && !implied {
			all = append(all, c.words())
		}
	}
	return slices.CompactFunc(all, func(a, b text.Message) bool { return a.Error() == b.Error() })
}

// words puts a constraint into the reader's language, where it is more than arithmetic.
func (c *constraint) words() text.Message {
	switch rule := c.rule.(type) {
	case *listed:
		tokens := make([]string, len(rule.values))
		for i, value := range rule.values {
			tokens[i] = rule.variable.token(value)
		}
		return wordsListed.With("name", rule.variable.Name, "values", strings.Join(tokens, " "))
	case *parity:
		if rule.odd {
			return wordsOdd.With("name", rule.variable.Name)
		}
		return wordsEven.With("name", rule.variable.Name)
	case *distinct:
		return wordsDistinct.With("names", namesOf(rule.variables, ", "))
	case *different:
		return wordsDifferent.With("names", namesOf(rule.variables, ", "))
	case *increasing:
		if rule.mayStay {
			return wordsNondecreasing.With("name", rule.variable.Name)
		}
		return wordsIncreasing.With("name", rule.variable.Name)
	case *symmetric:
		return wordsSymmetric.With("name", rule.variable.Name)
	case *tree:
		return wordsTree.With("from", rule.from.Name, "to", rule.to.Name)
	case *eachOnce:
		if rule.perRow {
			return wordsPermutation.With("name", rule.variable.Name, "from", rule.from.String(), "to", rule.to.String())
		}
		return wordsEachOnce.With("name", rule.variable.Name, "from", rule.from.String(), "to", rule.to.String())
	}
	return wordsAsWritten.With("rule", c.text)
}

// String writes the expression in the notation.
func (e *Expr) String() string {
	return e.Code(func(e *Expr, operands []string) string {
		switch {
		case e.Op == Name:
			return e.Variable.Name
		case e.Op == Cell:
			return e.Variable.Name + "[" + strings.Join(operands, "][") + "]"
		case e.Variable != nil:
			operands = append([]string{e.Variable.Name}, operands...)
		case e.Op == Power && operands[1] == "2":
			return operands[0] + "²"
		case e.isInfix():
			return strings.Join(operands, string(e.Op))
		}
		return string(e.Op) + "(" + strings.Join(operands, ", ") + ")"
	})
}

// A Fact is one measure of an input, named as in the layout.
type Fact struct {
	Name  string
	Value int
}

// Facts are the values that a failure may depend on: the sizes, and the others of the first line.
// Among several cases, each is the largest.
func (in *Input) Facts() (facts []Fact) {
	for i, v := range in.format.Variables {
		if v.IsScalar() && (v.isSize || v.ancestors[0] == in.format.Layout[0]) {
			fact := Fact{Name: v.Name}
			if values := in.values[i]; len(values) > 0 {
				fact.Value = slices.Max(values)
			}
			facts = append(facts, fact)
		}
	}
	return facts
}

var (
	wordsAsWritten     = text.Entry{EN: "{rule}", KO: "{rule}"}
	wordsListed        = text.Entry{EN: "{name} in {values}", KO: "{name}{은/는} {values} 중 하나"}
	wordsOdd           = text.Entry{EN: "{name} odd", KO: "{name}{은/는} 홀수"}
	wordsEven          = text.Entry{EN: "{name} even", KO: "{name}{은/는} 짝수"}
	wordsDistinct      = text.Entry{EN: "no ({names}) twice", KO: "({names}){은/는} 중복 없음"}
	wordsDifferent     = text.Entry{EN: "{names} all different within a line", KO: "한 줄의 {names}{은/는} 서로 다름"}
	wordsIncreasing    = text.Entry{EN: "{name} increasing", KO: "{name}{은/는} 중복 없는 오름차순"}
	wordsNondecreasing = text.Entry{EN: "{name} nondecreasing", KO: "{name}{은/는} 비내림차순"}
	wordsSymmetric     = text.Entry{EN: "{name} symmetric", KO: "{name}{은/는} 대칭 행렬"}
	wordsTree          = text.Entry{EN: "the edges ({from}, {to}) make no cycle", KO: "간선 ({from}, {to})에 사이클 없음"}
	wordsEachOnce      = text.Entry{EN: "each of {from} to {to} once in {name}", KO: "{name}에 {from}부터 {to}까지가 한 번씩"}
	wordsPermutation   = text.Entry{EN: "each of {from} to {to} once in every row of {name}", KO: "{name}의 줄마다 {from}부터 {to}까지가 한 번씩"}
)
