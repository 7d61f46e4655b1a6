package check

import (
	"bytes"
	"strings"

	"sangeo/internal/problem"
)

// matchTokens reports whether an output holds the expected tokens in order, and whether it holds
// others too. It never splits the whole output, which may be huge.
func matchTokens(output []byte, expected string) (matched, extra bool) {
	if string(output) == expected {
		return true, false
	}
	wanted := problem.Tokens(expected)
	for token := range bytes.FieldsFuncSeq(output, problem.IsSpace) {
		if len(wanted) > 0 && string(token) == wanted[0] {
			wanted = wanted[1:]
		} else {
			extra = true
		}
	}
	return len(wanted) == 0, extra
}

// firstStrayLine numbers the first line that holds more or fewer tokens than expected, or is 0. The
// tokens must match. Judges forgive space at the end of a line and of the output, and so does this.
func firstStrayLine(output []byte, expected string) int {
	if string(output) == expected {
		return 0
	}
	number := 0
	for wanted := range strings.Lines(expected) {
		var line []byte
		line, output, _ = bytes.Cut(output, []byte("\n"))
		if number++; len(bytes.FieldsFunc(line, problem.IsSpace)) != len(problem.Tokens(wanted)) {
			return number
		}
	}
	return 0
}
