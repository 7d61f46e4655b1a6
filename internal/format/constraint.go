package format

import (
	"slices"

	"sangeo/internal/text"
)

// A constraint is one rule, with how it was written and where in a walk it is looked at.
type constraint struct {
	rule
	text  string
	line  int
	mark  mark
	depth int // how many Repeats are around the place where it is looked at

	innermost []*Variable // those of its variables that have new values each time
}

// A mark is the word before a constraint.
type mark string

const (
	plain mark = ""      // an input that breaks it has no answer
	soft  mark = "soft"  // an input that breaks it is not valid, but is answered
	hard  mark = "hard"  // an input that breaks it is refused at once
	guess mark = "guess" // like soft, and nobody has confirmed it
	paper mark = "paper" // an input that meets it can be worked by hand
)

// A rule is one kind of constraint. Each kind's file holds all that is done with it.
type rule interface {
	// uses lists the variables that the rule needs.
	uses() []use
	// check reports each value that breaks the rule where the walk stands.
	check(w *walker, c *constraint, report reporter)
	// repair changes values so that they meet the rule, as well as it can.
	repair(r *repairer, c *constraint)
	// python writes a condition for the exported validator.
	python(c *constraint) string
}

// A use is a variable's values within the Repeats that it has past a depth. At its full depth,
// that is its latest value alone.
type use struct {
	variable *Variable
	depth    int
}

// A reporter is told of a broken rule, and of the value at fault by its index.
type reporter func(v *Variable, index int, why text.Message)

// wholeDepth is the depth at which a variable is one array: all of a board, or of repeated lines.
// A single value in a block is an array over that block's repeats.
func (v *Variable) wholeDepth() int {
	depth := len(v.Repeats)
	for depth > 0 && !v.Repeats[depth-1].Block {
		depth--
	}
	if depth == len(v.Repeats) {
		return max(depth-1, 0)
	}
	return depth
}

// isRagged reports whether the rows of the variable's array may differ in length.
func (v *Variable) isRagged() bool {
	depth := v.wholeDepth()
	return slices.ContainsFunc(v.Repeats[depth:], func(repeat *Item) bool {
		return repeat.Count.uses(func(size *Variable) bool { return len(size.Repeats) > depth })
	})
}

func (v *Variable) asWhole() use { return use{v, v.wholeDepth()} }

// everyValue lets a rule go through all of a variable's values at once.
func (v *Variable) everyValue() use { return use{v, 0} }

func (e *Expr) needs() (uses []use) {
	e.visit(func(part *Expr) {
		switch v := part.Variable; {
		case v == nil:
		case part.Op == Name:
			uses = append(uses, use{v, len(v.Repeats)})
		default:
			uses = append(uses, v.asWhole())
		}
	})
	return uses
}

// place attaches a constraint to the item after which all that it needs has been read. It fails if
// the variables are in Repeats that have nothing to do with each other.
func (c *constraint) place() (placed bool) {
	uses := c.uses()
	var scope []*Item
	for _, u := range uses {
		around := u.variable.Repeats[:u.depth]
		shared := min(len(scope), len(around))
		if !slices.Equal(scope[:shared], around[:shared]) {
			return false
		}
		scope = append(scope, around[shared:]...)
	}
	last := c.culprit()
	for _, u := range uses {
		if open := u.variable.counted; open != nil && !open.Inline && slices.Contains(scope, open) {
			return false // its count is not known until it ends
		}
		if u.depth < len(scope) && u.depth < len(u.variable.Repeats) && !c.mayTakeInParts(u, scope) {
			return false
		}
	}
	if len(last.Repeats) < len(scope) || !slices.Equal(last.Repeats[:len(scope)], scope) {
		return false
	}
	item := last.ancestors[len(last.ancestors)-1]
	if len(last.Repeats) > len(scope) {
		item = last.Repeats[len(scope)]
	} else if last.Unstated && !last.counted.Inline {
		item = last.counted
	}
	for _, u := range uses {
		if len(u.variable.Repeats) >= len(scope) && slices.Equal(u.variable.Repeats[:len(scope)], scope) {
			c.innermost = append(c.innermost, u.variable)
		}
	}
	c.depth, item.after = len(scope), append(item.after, c)
	return true
}

// mayTakeInParts reports whether a use still makes sense inside a deeper scope. An array that was
// finished before the scope began does. One that is still growing does only for a rule that takes
// its values one by one.
func (c *constraint) mayTakeInParts(u use, scope []*Item) bool {
	finished := u.variable.Repeats[u.depth] != scope[u.depth]
	if compared, isComparison := c.rule.(*comparison); isComparison && u == u.variable.everyValue() && compared.subject.bare() == u.variable {
		shared := min(len(scope), len(u.variable.Repeats))
		return slices.Equal(scope[:shared], u.variable.Repeats[:shared])
	}
	return finished
}

// culprit is the variable that a constraint is about: the one that is read last.
func (c *constraint) culprit() *Variable {
	return slices.MaxFunc(c.uses(), func(a, b use) int { return a.variable.index - b.variable.index }).variable
}
