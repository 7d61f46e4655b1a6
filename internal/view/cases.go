package view

import (
	"slices"

	"sangeo/internal/problem"
	"sangeo/internal/terminal"
)

// mostCases is how many cases a page offers. It is twice what a judge's input holds.
const mostCases = 100

// withNeighbours returns the run among those of the cases around it, in order, as far as they fit
// in a page.
func (r *Run) withNeighbours() []*Run {
	first := max(min(r.Case-mostCases/2, r.Cases-mostCases+1), 1)
	var runs []*Run
	number, frames := 0, r.frames
	for _, input := range r.inputs {
		cases := input.Cases()
		if number+len(cases) < first || number+1 >= first+mostCases {
			number += len(cases)
			continue
		}
		each := linePerCase(input, r.reading)
		for index, one := range cases {
			number++
			if number == r.Case {
				runs = append(runs, r)
			} else if first <= number && number < first+mostCases && frames < mostFrames && !isHuge(one) {
				other := &Run{Case: number, Cases: r.Cases, problem: r.problem, scene: r.scene, instance: one, reading: r.reading}
				if other.measure() != nil {
					continue // asked for by its number, it says why it cannot be shown
				}
				if frames += other.frames; frames <= mostFrames {
					other.outputs = caseOutputs(one, each, index, r.reading)
					runs = append(runs, other)
				}
			}
		}
	}
	return runs
}

// An answer is what a program printed for an input, set against the input's cases.
type answer struct {
	whole, right string   // the program's output and the rules', for all the cases
	lines        []string // the program's line for each case; nil unless it printed just that
	failed       int      // the first case, from 1, whose right output is missing; 0 if none can be named
}

func answerTo(input *problem.Instance, actual string) answer {
	a := answer{whole: actual}
	if isHuge(input) {
		return a
	}
	a.right = input.Solve()
	each, printed := linePerCase(input, nil), problem.Tokens(actual)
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
			found = problem.SameTokens(lines[i], one.right)
		} else { // debug prints may stand between the answers, or a crash cut them short
			printed, found = after(printed, problem.Tokens(one.right))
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
