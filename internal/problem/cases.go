package problem

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/format"
)

// A CaseAnswer is what a reading prints for one case of SW Expert Academy's inputs: "#case value".
type CaseAnswer struct {
	Value      int
	Freedom    Freedom
	NoEvidence bool // programs with this reading differ on the case
}

// A Freedom says what a fault of output or state lets a program print in place of a case's value.
type Freedom int

// The freedoms.
const (
	Exact        Freedom = iota
	AnythingElse         // even nothing at all
	AnyValue             // the right one too, but always under its label
)

// EachCase predicts a line for each case of an input.
func EachCase(in *format.Input, answer func(oneCase *format.Input) int) Prediction {
	var out []byte
	for i, one := range in.Cases() {
		out = AppendCase(out, i+1, answer(one))
	}
	return Prediction{Output: string(out)}
}

// OfCases makes a Shape's Generate from that of one case. The format must call their number T.
func OfCases(least, most int, one func(*rand.Rand) format.Values) func(*rand.Rand) format.Values {
	return func(rng *rand.Rand) format.Values {
		count := Between(rng, least, most)
		all := format.Values{"T": {count}}
		for range count {
			all.Add(one(rng))
		}
		return all
	}
}

// AppendCase adds the line of a case, counted from 1.
func AppendCase(out []byte, number, value int) []byte {
	out = strconv.AppendInt(append(out, '#'), int64(number), 10)
	out = strconv.AppendInt(append(out, ' '), int64(value), 10)
	return append(out, '\n')
}

// PredictCases predicts a line for each answer.
func PredictCases(answers []CaseAnswer) (prediction Prediction) {
	var out []byte
	for i, a := range answers {
		prediction.NoEvidence = prediction.NoEvidence || a.NoEvidence
		if a.Freedom != Exact {
			prediction.Accepts = func(output string) bool { return acceptsCases(answers, output) }
			a.Value = typicalMistake(a.Value)
		}
		out = AppendCase(out, i+1, a.Value)
	}
	prediction.Output = string(out)
	return prediction
}

func typicalMistake(value int) int {
	if value == -1 {
		return 0
	}
	return -1
}

func acceptsCases(answers []CaseAnswer, output string) bool {
	tokens := Tokens(output)
	for i, a := range answers {
		labelled := len(tokens) > 0 && tokens[0] == "#"+strconv.Itoa(i+1)
		if labelled {
			tokens = tokens[1:]
		}
		end := slices.IndexFunc(tokens, func(token string) bool { return strings.HasPrefix(token, "#") })
		if end < 0 {
			end = len(tokens)
		}
		if a.Freedom != AnythingElse { // what follows may be the next answer, printed without its label
			end = min(end, 1)
		}
		if !a.allows(labelled, tokens[:end]) {
			return false
		}
		tokens = tokens[end:]
	}
	return len(tokens) == 0
}

func (a CaseAnswer) allows(labelled bool, printed []string) bool {
	right := labelled && len(printed) == 1 && printed[0] == strconv.Itoa(a.Value)
	switch a.Freedom {
	case AnythingElse:
		return !right
	case AnyValue:
		return labelled && len(printed) == 1
	}
	return right
}
