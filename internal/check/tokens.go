package check

import (
	"bytes"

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
