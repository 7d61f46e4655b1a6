package logdiff

import (
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/logdiff/boards"
	"sangeo/internal/problem"
)

// An answer is what the log gives as a case's result. It is never a departure; it only settles
// doubts about the boards.
type answer struct {
	line           int // 0 if the log has none
	printed, right string
}

func (a answer) isRight() bool { return a.line > 0 && a.printed == a.right }
func (a answer) isWrong() bool { return a.line > 0 && a.printed != a.right }

// allows reports whether a program that printed the answer may have made a prediction.
func (a answer) allows(prediction problem.Prediction) bool {
	return a.line == 0 || prediction.NoEvidence || lastToken(prediction.Output) == lastToken(a.printed)
}

func lastToken(output string) string {
	tokens := append([]string{""}, problem.Tokens(output)...)
	return tokens[len(tokens)-1]
}

// findAnswers looks for each case's last line of output: one with the same words and any numbers.
func findAnswers(lines []boards.Line, lastBoardLine int, output string, cases int) []answer {
	rights, answers := strings.Split(strings.TrimSpace(output), "\n"), make([]answer, cases)
	if cases == 1 {
		rights = rights[len(rights)-1:]
	}
	if len(rights) != cases {
		return answers
	}
	like := map[string][]boards.Line{}
	for _, line := range lines {
		shape := shapeOf(line.Text)
		like[shape] = append(like[shape], line)
	}
	for i, right := range rights {
		found := like[shapeOf(right)]
		if len(found) == 0 {
			continue
		}
		last := found[len(found)-1]
		made := answer{last.Number, strings.Join(problem.Tokens(last.Text), " "), right}
		// A bare number is an answer only at the very end, and unless it goes on counting steps.
		isBare := strings.Trim(shapeOf(right), "0 ") == ""
		if !isBare || last == lines[len(lines)-1] && last.Number > lastBoardLine && (made.isRight() || !counts(found)) {
			answers[i] = made
		}
	}
	return answers
}

func shapeOf(line string) string {
	tokens := problem.Tokens(line)
	for i, token := range tokens {
		if _, err := strconv.Atoi(token); err == nil {
			tokens[i] = "0"
		}
	}
	return strings.Join(tokens, " ")
}

func counts(lines []boards.Line) bool {
	last, _ := strconv.Atoi(lines[len(lines)-1].Text)
	return slices.ContainsFunc(lines[max(len(lines)-2, 0):len(lines)-1], func(line boards.Line) bool {
		return line.Text == strconv.Itoa(last-1)
	})
}
