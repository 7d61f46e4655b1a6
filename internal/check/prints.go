package check

import (
	"bytes"
	"context"
	"strings"
	"time"

	"sangeo/internal/problem"
)

// printsTime bounds the look past debug prints, which make a program slow.
const printsTime = 2 * time.Second

// lookPastPrints keeps debug prints from hiding a second fault. It judges the answers alone, and
// returns an input on which those are wrong too. It goes on judging that way only if it finds one,
// and if enough right answers show that they stand where it looks for them.
func (c *checker) lookPastPrints(ctx context.Context, failure *Trial) (*Trial, error) {
	const leastRight = 3
	if !failure.hasExtraOutput || !c.problem.HasRules() { // without them, an answer may have any length
		return nil, nil
	}
	trials, byInput := c.trials, c.byInput
	inv := c.newInvestigation(failure)
	c.trials, c.byInput = nil, map[string]*Trial{}
	c.runner.answersOnly.Store(true)
	inv.begin(Diagnosing, printsTime)
	var wrong *Trial
	right := 0
	err := inv.runNew(ctx, c.fixedWhere(func(fixed problem.Case) bool { return !fixed.Heavy && !fixed.Instance.IsDoubtful() }), func(trial *Trial) bool {
		if !trial.failed() {
			right++
		} else if wrong == nil && trial.Verdict == failure.Verdict {
			wrong = trial
		}
		return wrong == nil || right < leastRight
	})
	if err == nil && wrong != nil && right >= leastRight {
		var confirmed *Trial
		if confirmed, err = c.runner.tryCold(ctx, wrong.Case, c.Limits); err == nil && confirmed.behavesAs(wrong) {
			return confirmed, nil
		}
	}
	c.trials, c.byInput = trials, byInput
	c.runner.answersOnly.Store(false)
	return nil, err
}

// answerAmongPrints takes the last line under each of the expected labels, such as "#1", or else as
// many of the last tokens as are expected.
func answerAmongPrints(output []byte, expected string) string {
	if !strings.HasPrefix(expected, "#") {
		const longestAnswer = 1 << 16
		tokens := problem.Tokens(string(output[max(len(output)-len(expected)-longestAnswer, 0):]))
		return strings.Join(tokens[max(len(tokens)-len(problem.Tokens(expected)), 0):], " ")
	}
	var answer []byte
	for line := range strings.Lines(expected) {
		label, _, _ := strings.Cut(line, " ")
		if at := bytes.LastIndex(output, []byte(label+" ")); at >= 0 {
			printed, _, _ := bytes.Cut(output[at:], []byte("\n"))
			answer = append(append(answer, printed[:min(len(printed), mostKept)]...), '\n')
		}
	}
	return string(answer)
}
