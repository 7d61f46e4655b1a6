package problem

import (
	"slices"
	"strconv"

	"sangeo/internal/text"
)

// A Misreading is one rule understood wrongly.
type Misreading struct {
	ID   string
	Kind Kind

	Name  text.Entry // the mistake in a few words, which reports show in place of the ID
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
	OfRules  Kind = iota // an edit to the rules
	OfOutput             // the run is right, and what is printed is not
	OfState              // the cases of an input pass alone and fail in sequence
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
func (r Reading) Has(id string) bool {
	return slices.ContainsFunc(r, func(on Switch) bool { return on.ID == id })
}
