package replay

import (
	"slices"

	"sangeo/internal/problem"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
	"sangeo/internal/view/playback"
)

// An answer is what a program printed for an input, set against the input's cases.
type answer struct {
	whole, right string   // the program's output and the rules', for all the cases
	lines        []string // the program's line for each case; nil unless it printed just that
	failed       int      // the first case, from 1, whose right output is missing; 0 if none can be named
}

// judged is how a program did on the page's input.
type judged struct {
	answer
	verdict text.Entry
}

func answerTo(input *problem.Instance, actual string) answer {
	a := answer{whole: actual}
	if playback.IsHuge(input) {
		return a
	}
	a.right = input.Solve()
	each, printed := playback.LinePerCase(input, nil), problem.Tokens(actual)
	if each == nil || len(printed) == 0 {
		return a
	}
	lines := slices.DeleteFunc(terminal.Lines(actual), func(line string) bool { return len(problem.Tokens(line)) == 0 })
	if len(lines) == len(each) {
		a.lines = lines
	}
	for i, one := range each {
		found := false
		if a.lines != nil {
			found = problem.SameTokens(lines[i], one.Right)
		} else { // debug prints may stand between the answers, or a crash cut them short
			printed, found = after(printed, problem.Tokens(one.Right))
		}
		if !found {
			a.failed = i + 1
			break
		}
	}
	return a
}

// after returns the tokens that follow the first place where the wanted ones stand in a row.
func after(tokens, wanted []string) (rest []string, found bool) {
	for ; len(tokens) >= len(wanted); tokens = tokens[1:] {
		if slices.Equal(tokens[:len(wanted)], wanted) {
			return tokens[len(wanted):], true
		}
	}
	return nil, false
}
