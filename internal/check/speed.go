package check

import (
	"context"
	"time"

	"sangeo/internal/problem"
	"sangeo/internal/program"
)

// closeMargin is how near the limit a time must be for another machine to decide otherwise.
func closeMargin(limit time.Duration) time.Duration { return limit / 4 }

// tryPastLimit runs a little past the time limit, to learn whether the program nearly made it.
// The verdict is still that of the limit itself.
func (b *bench) tryPastLimit(ctx context.Context, input problem.Case, limits program.Limits) (*Trial, error) {
	trial, err := b.tryCold(ctx, input, limits.WithMoreTime(closeMargin(limits.Time)))
	if err == nil && trial.CPU > limits.Time && trial.Verdict != TimeLimit {
		trial.justLate = trial.answered()
		trial.Verdict, trial.Actual, trial.Cut, trial.Cause, trial.answerSeen = TimeLimit, "", false, "", false
	}
	return trial, err
}

func (c *checker) warnIfClose() {
	if limit := c.Limits.Time; c.report.Slowest >= limit-closeMargin(limit) {
		c.warn(warnClose.With("time", Seconds(c.report.Slowest), "limit", Seconds(limit)))
	}
}

// suggestPyPy tries a slow Python program under PyPy, on the input that stopped it and the other
// heavy ones.
func (q *inquiry) suggestPyPy(ctx context.Context) error {
	judge := q.problem.Judge
	if q.bench.program.Language != program.Python || q.best.Verdict != TimeLimit || !judge.HasPyPy {
		return nil
	}
	pypy := q.bench.program.UnderPyPy(ctx)
	if pypy == nil {
		q.hint(hintTryPyPy.With("judge", judge.Name))
		return ctx.Err()
	}
	defer pypy.Close()
	inputs := []problem.Case{q.best.Case}
	if q.Only == nil {
		inputs = append(inputs, q.fixedWhere(func(fixed problem.Case) bool {
			return fixed.Heavy && !doubtful(fixed.Instance) && fixed.Instance.String() != q.best.Input
		})...)
	}
	var slowest time.Duration
	for _, input := range inputs {
		q.runs++
		q.progress(Diagnosing, q.runs)
		trial, err := newBench(pypy, true).tryCold(ctx, input, q.pypyLimits())
		if err != nil {
			return err
		}
		if trial.failed() {
			q.hint(hintPyPyFails.With("judge", judge.Name, "verdict", trial.Verdict.Name()))
			return nil
		}
		slowest = max(slowest, trial.CPU)
	}
	q.hint(hintPyPyPasses.With("judge", judge.Name, "count", len(inputs), "time", Seconds(slowest), "limit", Seconds(q.Limits.Time)))
	return nil
}

// pypyLimits has PyPy's own allowance of memory, unless the user chose a limit.
func (c *checker) pypyLimits() program.Limits {
	limits, base := c.Limits, program.Limits{Memory: int64(c.problem.Limits.MemoryMB) << 20}
	if limits.Memory == program.Python.Allow(base).Memory {
		limits.Memory = program.PyPy.Allow(base).Memory
	}
	return limits
}
