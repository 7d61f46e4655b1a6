package problem

import (
	"fmt"
	"strconv"
	"strings"
)

// A Prediction is what a program with some reading prints.
type Prediction struct {
	Output string

	// NoEvidence marks a run that left what the rules define, as when a shark is stuck. Programs
	// differ there, so the input counts neither for the reading nor against it.
	NoEvidence bool

	// Accepts, unless nil, replaces the comparison with Output, for readings that leave part of
	// the output open.
	Accepts func(output string) bool
}

// Prints predicts an output of values, each on a line of its own.
func Prints(values ...int) (p Prediction) {
	for _, value := range values {
		p.Output += strconv.Itoa(value) + "\n"
	}
	return p
}

// Line writes values as one line of output.
func Line(values ...int) string { return strings.Trim(fmt.Sprint(values), "[]") + "\n" }

// Differs reports whether an output that one prediction expects rules out the other.
func (p Prediction) Differs(other Prediction) bool {
	return !p.NoEvidence && !other.NoEvidence && (!p.Fits(other.Output) || !other.Fits(p.Output))
}

// Separates reports whether programs with two readings print different outputs for an input.
func Separates(instance *Instance, a, b Reading) bool {
	return instance.Play(a, nil).Differs(instance.Play(b, nil))
}

// Fits reports whether a program that printed output may hold the reading.
func (p Prediction) Fits(output string) bool {
	switch {
	case p.NoEvidence:
		return true
	case p.Accepts != nil:
		return p.Accepts(output)
	}
	return SameTokens(p.Output, output)
}
