package problem

import (
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/text"
)

// A Misreading is one rule understood wrongly.
type Misreading struct {
	ID   string
	Kind Kind

	Seems text.Entry // what the program seems to do
	Rule  text.Entry // what the rule says
	Where text.Entry // where such a bug usually sits

	// Caveat names other faults that give the same output, if there are any.
	Caveat text.Entry

	// Neighbours counts the further variants, which differ from variant 0 in details only.
	Neighbours int
}

// Switches lists the misreading's variants.
func (m *Misreading) Switches() []Switch {
	switches := make([]Switch, m.Neighbours+1)
	for variant := range switches {
		switches[variant] = Switch{m.ID, variant}
	}
	return switches
}

// Kind says how a misreading shows.
type Kind int

// The kinds of misreading. Only OfRules has steps of its own to show.
const (
	OfRules  Kind = iota // a switch in the readable rules
	OfOutput             // the run is right, and what is printed is not
	OfState              // the cases of a Series pass alone and fail in sequence
)

// A Switch turns on one variant of one misreading.
type Switch struct {
	ID      string
	Variant int
}

// Name is the switch as --misreading takes it: ID, or ID:N for a neighbouring variant.
func (s Switch) Name() string {
	if s.Variant == 0 {
		return s.ID
	}
	return s.ID + ":" + strconv.Itoa(s.Variant)
}

// A Reading is a way to understand the rules. The empty reading is the right one.
type Reading []Switch

// Misread returns the reading with variant 0 of each misreading.
func Misread(ids ...string) Reading {
	reading := make(Reading, len(ids))
	for i, id := range ids {
		reading[i].ID = id
	}
	return reading
}

// Has reports whether any variant of the misreading is on.
func (r Reading) Has(id string) bool { return r.Variant(id) >= 0 }

// Variant returns the variant of the misreading that is on, or -1.
func (r Reading) Variant(id string) int {
	for _, on := range r {
		if on.ID == id {
			return on.Variant
		}
	}
	return -1
}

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

// SameTokens compares outputs as judges do, ignoring the kind and amount of white space.
func SameTokens(a, b string) bool {
	return a == b || slices.Equal(Tokens(a), Tokens(b))
}

// Tokens splits an output at white space.
func Tokens(output string) []string { return strings.FieldsFunc(output, IsSpace) }

// IsSpace recognises ASCII white space, the only kind that judges ignore.
func IsSpace(r rune) bool { return r == ' ' || '\t' <= r && r <= '\r' }
