package swimfinal

import (
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/problem"
)

// An answer is what a reading prints for one case.
type answer struct {
	seconds    int
	freedom    freedom
	noEvidence bool // programs with this reading differ on the case
}

// A freedom says what a fault of output or state lets a program print in place of the seconds.
type freedom int

const (
	exact        freedom = iota
	anythingElse         // even nothing at all
	anyValue             // the right one too, but always under its label
)

func appendLine(out []byte, number, seconds int) []byte {
	out = strconv.AppendInt(append(out, '#'), int64(number), 10)
	out = strconv.AppendInt(append(out, ' '), int64(seconds), 10)
	return append(out, '\n')
}

func predict(answers []answer) problem.Prediction {
	var prediction problem.Prediction
	var out []byte
	for i, a := range answers {
		prediction.NoEvidence = prediction.NoEvidence || a.noEvidence
		if a.freedom != exact {
			prediction.Accepts = func(output string) bool { return accepts(answers, output) }
			a.seconds = typicalMistake(a.seconds)
		}
		out = appendLine(out, i+1, a.seconds)
	}
	prediction.Output = string(out)
	return prediction
}

func typicalMistake(seconds int) int {
	if seconds == unreachable {
		return 0
	}
	return unreachable
}

func accepts(answers []answer, output string) bool {
	tokens := problem.Tokens(output)
	for i, a := range answers {
		labelled := len(tokens) > 0 && tokens[0] == "#"+strconv.Itoa(i+1)
		if labelled {
			tokens = tokens[1:]
		}
		end := slices.IndexFunc(tokens, func(token string) bool { return strings.HasPrefix(token, "#") })
		if end < 0 {
			end = len(tokens)
		}
		if a.freedom != anythingElse { // what follows may be the next answer, printed without its label
			end = min(end, 1)
		}
		if !a.allows(labelled, tokens[:end]) {
			return false
		}
		tokens = tokens[end:]
	}
	return len(tokens) == 0
}

func (a answer) allows(labelled bool, printed []string) bool {
	right := labelled && len(printed) == 1 && printed[0] == strconv.Itoa(a.seconds)
	switch a.freedom {
	case anythingElse:
		return !right
	case anyValue:
		return labelled && len(printed) == 1
	}
	return right
}
