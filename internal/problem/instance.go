package problem

import (
	"iter"

	"sangeo/internal/frame"
	"sangeo/internal/text"
)

// An Instance is one well-formed input. It never changes, so goroutines may share it.
type Instance interface {
	// String prints the input in the judge's exact form.
	String() string

	// Violations lists the judge's constraints that the input breaks. None means it is valid.
	Violations() []Violation

	// Solve runs the tuned solver and returns the judge's exact output.
	Solve(SolveOptions) string

	// Play runs the readable rules under a reading. An observer that is not nil sees every frame.
	// Under the empty reading, the output equals Solve's.
	Play(Reading, frame.Observer) Prediction

	// Smaller yields simpler inputs, the boldest cuts first. They need not be valid: the shrinker
	// drops those that are not.
	Smaller() iter.Seq[Instance]

	// Effort ranks a counterexample by the work of following it on paper, given the output that
	// the failing program printed for it. Slices compare element by element; less is easier.
	// The first element depends on the input alone, and is 0 once it is small enough for paper.
	Effort(actual string) []int

	// Facts are the sizes that a failure may depend on, the same ones in the same order for every
	// instance of a problem.
	Facts() []Fact
}

// A Series is an Instance that holds several independent cases.
type Series interface {
	Instance
	// Cases returns each case as an input of its own.
	Cases() []Instance
	// Then returns an input with this one's cases followed by next's.
	Then(next Instance) Instance
}

// Cases splits an input into its cases. An input that is no Series is its own only case.
func Cases(instance Instance) []Instance {
	if series, ok := instance.(Series); ok {
		return series.Cases()
	}
	return []Instance{instance}
}

// A Doubter is an Instance that knows of valid inputs which the judge may not test. Those are
// tried last, and shrinking never turns a sure counterexample into one.
type Doubter interface {
	Doubt() (reason text.Message, doubtful bool)
}

// Doubt reports whether the judge may leave out inputs like this one, and why.
func Doubt(instance Instance) (reason text.Message, doubtful bool) {
	if doubter, ok := instance.(Doubter); ok {
		return doubter.Doubt()
	}
	return text.Message{}, false
}

// A Violation is one broken constraint.
type Violation struct {
	Line int // in the text that was read; 0 for a generated input
	Text text.Message
}

// SolveOptions adjust a run of the tuned solver. The zero value is the judge's setting.
type SolveOptions struct {
	MaxSeconds int                   // replaces Problem.MaxSeconds unless 0
	Progress   func(done, total int) // called now and then during a long run, unless nil
}

// Report passes progress on to whoever asked for it.
func (o SolveOptions) Report(done, total int) {
	if o.Progress != nil {
		o.Progress(done, total)
	}
}

// A Fact is one measure of an input, named as in the statement.
type Fact struct {
	Name  string
	Value int
}
