package check

import (
	"context"
	"slices"
	"sync"

	"sangeo/internal/program"
	"sangeo/internal/text"
)

var warnUndefined = text.Entry{
	EN: "{finding} It passed here, but with undefined behaviour the judge's result may differ.",
	KO: "{finding} 여기서는 통과했지만, 정의되지 않은 동작이라 채점 결과는 다를 수 있습니다.",
}

// readSource does all the compiling that can go on beside the search, and returns its warnings.
func (c *checker) readSource(ctx context.Context) []text.Message {
	if c.built == nil {
		return nil
	}
	var checkedBuild sync.WaitGroup
	defer checkedBuild.Wait()
	checkedBuild.Go(func() { c.built.BuildChecked(ctx) })
	return c.built.Warnings(ctx, demandsOf(c.problem.Judge))
}

// checkUndefined reports undefined behaviour: as a warning on a pass, as the first hint on a failure.
func (c *checker) checkUndefined(ctx context.Context) {
	finding, found := c.built.Undefined(ctx, c.worthRepeating(), c.Limits)
	switch {
	case !found:
	case c.report.Verdict == Passed:
		c.report.Warnings = append(c.report.Warnings, warnUndefined.With("finding", finding))
	default:
		c.report.Hints = slices.Insert(c.report.Hints, 0, finding)
	}
}

// worthRepeating is the counterexample, the first trials, which are the samples, and an even spread
// of the others from the largest down.
func (c *checker) worthRepeating() (runs []program.Observation) {
	spread := 24
	var chosen []*Trial
	if c.report.Counterexample != nil { // the learner has a more pressing fault to mend
		chosen, spread = append(chosen, c.report.Counterexample), 4
	}
	sure := slices.DeleteFunc(slices.Clone(c.trials), func(trial *Trial) bool {
		return trial.Heavy || trial.Verdict.overLimit() || trial.Instance.IsDoubtful()
	})
	samples := min(len(c.problem.Samples()), len(sure))
	chosen = append(chosen, sure[:samples]...)
	rest := sure[samples:]
	slices.SortStableFunc(rest, func(a, b *Trial) int { return len(b.Input) - len(a.Input) })
	for i := 0; i < len(rest); i += 1 + len(rest)/spread {
		chosen = append(chosen, rest[i])
	}
	for _, trial := range chosen {
		runs = append(runs, program.Observation{
			Input: trial.Input, Expected: trial.Expected, Actual: trial.Actual,
			Answered: trial.answered() && !trial.Cut, Crashed: trial.Verdict == RuntimeError,
		})
	}
	return runs
}
