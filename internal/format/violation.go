package format

import (
	"slices"
	"strings"

	"sangeo/internal/format/notation"
	"sangeo/internal/scan"
	"sangeo/internal/text"
)

// A Violation is one broken constraint.
type Violation struct {
	Line     int // in the text that was read; 0 for an input that was not
	Text     text.Message
	NoAnswer bool // the rules say nothing of such an input, as with a direction that does not exist

	constraint *notation.Constraint // unless a problem's own check found it
	variable   *notation.Variable
	index      int
}

// Message words the violation with its line.
func (v Violation) Message() text.Message {
	if v.Line == 0 {
		return v.Text
	}
	return scan.AtLine(v.Line, v.Text)
}

// Violations are broken constraints. As an error, they leave an input without an answer.
type Violations []Violation

// MostViolations is where a list of broken constraints stops: more would tell the user nothing.
const MostViolations = 1000

// Add notes a violation, unless there are enough.
func (list *Violations) Add(violation Violation) {
	if len(*list) < MostViolations {
		*list = append(*list, violation)
	}
}

// NoAnswer reports whether one of the violations leaves the input without an answer.
func (list Violations) NoAnswer() bool {
	return slices.ContainsFunc(list, func(v Violation) bool { return v.NoAnswer })
}

// Sorted puts the violations in the order of their lines.
func (list Violations) Sorted() Violations {
	slices.SortStableFunc(list, func(a, b Violation) int { return a.Line - b.Line })
	return list
}

// In words the violations, one on each line.
func (list Violations) In(language text.Language) string {
	lines := make([]string, len(list))
	for i, violation := range list {
		lines[i] = violation.Message().In(language)
	}
	return strings.Join(lines, "\n")
}

func (list Violations) Error() string { return list.In(text.English) }

// Violations lists the constraints that the input breaks. None means that the format allows it.
func (in *Input) Violations() (found Violations) {
	w := newWalker(in)
	w.onRule = func(c *notation.Constraint) { w.collect(c, &found) }
	w.walk(in.format.Layout)
	return found.Sorted()
}

// collect adds what breaks a constraint where the walk stands. A full list still comes to show that
// the input has no answer.
func (w *walker) collect(c *notation.Constraint, found *Violations) {
	if w.report == nil { // made once, since a rule may be looked at on each of a million lines
		w.report = w.addViolation
	}
	w.checking, w.collected = c, found
	ruleOf(c).check(w, c, w.report)
}

func (w *walker) addViolation(v *notation.Variable, index int, why text.Message) {
	c, found := w.checking, w.collected
	violation := Violation{w.line(v, index), why, c.Mark == notation.Plain || c.Mark == notation.Hard, c, v, index}
	if violation.NoAnswer && len(*found) == MostViolations && !(*found)[MostViolations-1].NoAnswer {
		*found = (*found)[:MostViolations-1]
	}
	found.Add(violation)
}

// isValid is Violations for those who need no words.
func (in *Input) isValid() bool {
	w := newWalker(in)
	stop := func(*notation.Variable, int, text.Message) { w.stopped = true }
	w.onRule = func(c *notation.Constraint) { ruleOf(c).check(w, c, stop) }
	w.walk(in.format.Layout)
	return !w.stopped
}

// ValueViolations checks one value of a size against its bounds, if they are plain numbers. It
// serves a tuned solver's quick reader.
func (f *Format) ValueViolations(name string, value, line int) (found Violations) {
	v := f.Variable(name)
	if v.Span().Holds(value) {
		return nil
	}
	in := f.emptyInput()
	in.values[v.Index] = []int{value}
	w := newWalker(in)
	w.next[v.Index] = 1
	for _, c := range v.Ancestors[len(v.Ancestors)-1].After {
		if c.IsAboutOne() {
			w.collect(c, &found)
		}
	}
	for i := range found {
		found[i].Line = line
	}
	return found
}
