package problem

import (
	"strconv"

	"sangeo/internal/scan"
	"sangeo/internal/text"
)

// A Bound is the range of one number of the input.
type Bound struct {
	Name     string
	Min, Max int // what the judge promises
	// Least and Hard are what solve still answers.
	Least, Hard int
}

// Admit refuses a value that was just read if solve cannot answer it.
func (b *Bound) Admit(in *scan.Reader, value int) error {
	switch {
	case value > b.Hard:
		return in.Refuse(msgPastLimit.With("name", b.Name, "value", value, "limit", b.Hard))
	case value < b.Least:
		return in.Refuse(msgBelowLeast.With("name", b.Name, "value", value, "least", b.Least))
	}
	return nil
}

// Check appends a violation if the judge would never give the value.
func (b *Bound) Check(found []Violation, line, value int) []Violation {
	if b.Min <= value && value <= b.Max {
		return found
	}
	return append(found, Violation{line, msgOutOfBounds.With("name", b.Name, "value", value, "range", b.String())})
}

// String writes the judge's range.
func (b *Bound) String() string {
	return strconv.Itoa(b.Min) + " ≤ " + b.Name + " ≤ " + strconv.Itoa(b.Max)
}

// HardString writes the largest value that solve answers.
func (b *Bound) HardString() string { return b.Name + " ≤ " + strconv.Itoa(b.Hard) }

// Message words the violation with its line.
func (v Violation) Message() text.Message {
	if v.Line == 0 {
		return v.Text
	}
	return scan.AtLine(v.Line, v.Text)
}

var (
	msgPastLimit   = text.Entry{EN: "{name} is {value}; the limit is {limit}", KO: "{name}{이/가} {value}입니다. 한도는 {limit}입니다"}
	msgBelowLeast  = text.Entry{EN: "{name} is {value}; it must be at least {least}", KO: "{name}{이/가} {value}입니다. {least} 이상이어야 합니다"}
	msgOutOfBounds = text.Entry{EN: "{name} is {value}; the judge keeps to {range}", KO: "{name}{이/가} {value}입니다. 문제의 제한은 {range}입니다"}
)
