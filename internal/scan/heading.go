package scan

import (
	"strings"
	"unicode"
)

type heading int

const (
	otherText     heading = iota
	inputHeading          // starts an example
	answerHeading         // labels an answer
)

// headingKind goes by the first word that means input or output, so "Output for sample input 1"
// labels an answer. A heading that only says "example" starts one.
func headingKind(line string) heading {
	kind := otherText
	for word := range strings.FieldsFuncSeq(strings.ToLower(line), func(r rune) bool { return !unicode.IsLetter(r) }) {
		switch {
		case containsAny(word, "입력", "입출력", "input", "stdin"):
			return inputHeading
		case containsAny(word, "출력", "정답", "결과", "기대", "기댓값", "output", "answer", "expect", "result", "stdout"),
			word == "ans", word == "out", strings.HasPrefix(word, "답"):
			return answerHeading
		case containsAny(word, "예제", "예시", "반례", "샘플", "example", "sample"):
			kind = inputHeading
		}
	}
	return kind
}

func containsAny(word string, parts ...string) bool {
	for _, part := range parts {
		if strings.Contains(word, part) {
			return true
		}
	}
	return false
}

// An answer follows the lines under an answer's label.
type answer struct {
	awaited bool // the label stood alone, so the next numbers are the answer
	open    bool
	width   int // how many numbers its lines hold, or 0 once a gap has ended it
}

// A labelStyle says which labels have their answer below them. "Output 2" has and "ans 2" has not,
// and only trying to read the rest tells them apart.
type labelStyle int

const (
	belowUnlessGiven  labelStyle = iota // after a colon or an equals sign
	belowUnlessNumber                   // anywhere in the label
	neverBelow
)

func startAnswer(label *pastedLine, style labelStyle) answer {
	given := label.body
	if at := strings.IndexAny(given, ":="); style == belowUnlessGiven && at < 0 {
		given = ""
	} else if style == belowUnlessGiven {
		given = given[at:]
	}
	return answer{open: true, awaited: style != neverBelow && !strings.ContainsFunc(given, isDigit)}
}

// takes reports whether a line of numbers belongs to the answer.
func (a *answer) takes(line *pastedLine) bool {
	_, afterHash, _ := strings.Cut(line.raw, "#")
	isCaseResult := afterHash != "" && isDigit(rune(afterHash[0]))
	switch {
	case a.awaited:
		a.awaited, a.width = false, line.numbers
	case a.open && (isCaseResult || line.numbers == a.width):
	default:
		*a = answer{}
	}
	return a.open
}
