package problem

import (
	"bytes"
	"slices"
	"strings"
)

// A Match is how near an output comes to the right one.
type Match int

// The matches, from the worst to the best.
const (
	OtherValues  Match = iota
	OtherSpacing       // the values are right, but not the spaces or line breaks between them
	Right
)

// A Comparison is what is known of one output.
type Comparison struct {
	Match       Match
	CheckerSaid string // why a folder's checker rejects it
}

// MatchOf compares as the judges do. It never splits the whole output, which may be huge.
func MatchOf(expected string, output []byte) Match {
	if FirstOtherLine(expected, output) == 0 {
		return Right
	}
	if all, extra := FindTokens(expected, output); all && !extra {
		return OtherSpacing
	}
	return OtherValues
}

// FirstOtherLine numbers the first line that is not as expected, or is 0. Spaces at the end of a line
// and empty lines at the end do not count.
func FirstOtherLine(expected string, output []byte) int {
	expected, output = strings.TrimRightFunc(expected, IsSpace), bytes.TrimRightFunc(output, IsSpace)
	for number := 1; expected != "" || len(output) > 0; number++ {
		var wanted string
		var line []byte
		wanted, expected, _ = strings.Cut(expected, "\n")
		line, output, _ = bytes.Cut(output, []byte("\n"))
		if strings.TrimRightFunc(wanted, IsSpace) != string(bytes.TrimRightFunc(line, IsSpace)) {
			return number
		}
	}
	return 0
}

// FindTokens reports whether an output holds all the expected tokens in order, and whether it holds others.
func FindTokens(expected string, output []byte) (all, extra bool) {
	wanted := Tokens(expected)
	for token := range bytes.FieldsFuncSeq(output, IsSpace) {
		if len(wanted) > 0 && string(token) == wanted[0] {
			wanted = wanted[1:]
		} else {
			extra = true
		}
	}
	return len(wanted) == 0, extra
}

// Trimmed is an output without what FirstOtherLine passes over, and without its last line break.
func Trimmed(output string) string {
	var trimmed strings.Builder
	for line := range strings.Lines(output) {
		trimmed.WriteString(strings.TrimRightFunc(line, IsSpace))
		trimmed.WriteByte('\n')
	}
	return strings.TrimRightFunc(trimmed.String(), IsSpace)
}

// Printed is a program's output as text. The CR LF of Windows is a line end like any other.
func Printed(output []byte) string { return strings.ReplaceAll(string(output), "\r\n", "\n") }

// SameTokens compares the values of two outputs, whatever white space stands between them.
func SameTokens(a, b string) bool { return a == b || slices.Equal(Tokens(a), Tokens(b)) }

// Tokens splits an output at white space.
func Tokens(output string) []string { return strings.FieldsFunc(output, IsSpace) }

// IsSpace recognises ASCII white space, the only kind that judges ignore.
func IsSpace(r rune) bool { return r == ' ' || '\t' <= r && r <= '\r' }
