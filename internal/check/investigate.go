package check

import (
	"context"
	"slices"
	"time"

	"sangeo/internal/problem"
	"sangeo/internal/program"
)

// An inquiry finds out all it can about one confirmed failure.
type inquiry struct {
	*checker
	failure *Trial
	best    *Trial // the easiest input that fails in the same way

	limits   program.Limits
	stage    Stage
	runs     int
	stopped  int // runs that were over a limit, which cost much and say little
	deadline time.Time

	surveyed []*Trial // on inputs chosen without regard to the failure
	probed   map[string]bool
}

// How long each stage may take. Warm and compiled programs finish well within it.
const (
	diagnosisTime = 15 * time.Second
	shrinkTime    = 10 * time.Second
	hangTime      = 3 * time.Second
)

func (c *checker) investigate(ctx context.Context, failure *Trial) error {
	c.accuse(failure)
	if failure.Verdict.overLimit() {
		return c.newInquiry(failure).explainStop(ctx)
	}
	for {
		q := c.newInquiry(failure)
		found, err := q.explainFailure(ctx)
		confirmed, confirmErr := q.confirmBest(ctx)
		if err == nil {
			err = confirmErr
		}
		if err != nil {
			return err
		}
		if confirmed {
			return q.conclude(ctx, found)
		}
		c.forgetWarmTrials()
	}
}

func (c *checker) newInquiry(failure *Trial) *inquiry {
	return &inquiry{checker: c, failure: failure, best: failure, limits: c.quickLimits(), probed: map[string]bool{}}
}

func (q *inquiry) begin(stage Stage, allowed time.Duration) {
	q.stage, q.stopped, q.deadline = stage, 0, time.Now().Add(allowed)
}

func (q *inquiry) exhausted() bool {
	return time.Now().After(q.deadline) || q.stopped >= 2*mostStopped
}

// explainFailure diagnoses first, since a known misreading can be shrunk without running the
// program. It diagnoses again afterwards, when there is more evidence.
func (q *inquiry) explainFailure(ctx context.Context) (diagnosis, error) {
	q.begin(Diagnosing, diagnosisTime)
	if err := q.survey(ctx, q.fixedWhere(func(fixed problem.Case) bool { return !fixed.Heavy })); err != nil {
		return diagnosis{}, err
	}
	found, err := q.diagnose(ctx)
	if err != nil {
		return diagnosis{}, err
	}
	q.begin(Shrinking, shrinkTime)
	if err := q.shrink(ctx, found.reading); err != nil {
		return diagnosis{}, err
	}
	q.begin(Diagnosing, diagnosisTime)
	return q.diagnose(ctx)
}

func (q *inquiry) survey(ctx context.Context, cases []problem.Case) error {
	return q.ask(ctx, cases, func(trial *Trial) bool {
		q.surveyed = append(q.surveyed, trial)
		return true
	})
}

// ask learns what the program does on inputs, running only those that are new, until take
// returns false or the stage is exhausted.
func (q *inquiry) ask(ctx context.Context, cases []problem.Case, take func(*Trial) bool) error {
	if q.exhausted() {
		return ctx.Err()
	}
	known := make([]*Trial, len(cases))
	for i, input := range cases {
		known[i] = q.byInput[input.Instance.String()]
	}
	return inOrder(ctx, q.Jobs, 0, len(cases), func(ctx context.Context, i int) (*Trial, error) {
		if known[i] != nil {
			return known[i], nil
		}
		return q.bench.try(ctx, cases[i], q.limits)
	}, func(trial *Trial) bool {
		if q.byInput[trial.Input] == nil {
			q.runs++
			q.progress(q.stage, q.runs)
			if trial.Verdict.overLimit() && trial.Verdict != q.failure.Verdict {
				q.stopped++
			}
		}
		q.remember(trial)
		return take(trial) && !q.exhausted()
	})
}

// confirmBest puts the best input in the report if it fails cold too. After Ctrl-C it still
// takes a moment for that.
func (q *inquiry) confirmBest(ctx context.Context) (confirmed bool, err error) {
	if q.best.cold {
		q.accuse(q.best)
		return true, nil
	}
	if ctx.Err() != nil {
		const lastMoment = 2 * time.Second
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(context.WithoutCancel(ctx), lastMoment)
		defer cancel()
	}
	trial, err := q.bench.tryCold(ctx, q.best.Case, q.Limits)
	if err != nil || !trial.behavesAs(q.best) {
		return false, err
	}
	q.best = trial
	q.accuse(trial)
	return true, nil
}

func (c *checker) forgetWarmTrials() {
	c.bench.distrustWarm()
	c.randomPassed = 0
	c.trials = slices.DeleteFunc(c.trials, func(trial *Trial) bool {
		if !trial.cold {
			delete(c.byInput, trial.Input)
		}
		return !trial.cold
	})
}

// conclude words the diagnosis or, without one, what was seen.
func (q *inquiry) conclude(ctx context.Context, found diagnosis) error {
	if other, err := q.findOtherBehaviour(ctx); err != nil {
		return err
	} else if other != nil {
		q.bench.distrusted.Store(false) // the program differs from itself, not from its warm runs
		q.hint(hintChanging.With("first", q.best.summary(), "second", other.summary()))
		return nil
	}
	q.report.Diagnosis = found.reading
	q.report.Hints = append(q.report.Hints, found.remarks...)
	if reason, unsure := problem.Doubt(q.best.Instance); unsure {
		q.hint(hintDoubtful.With("reason", reason))
	}
	if found.reading != nil {
		return nil
	}
	return q.observe(ctx)
}

// findOtherBehaviour repeats the counterexample, and returns a run that went another way.
func (q *inquiry) findOtherBehaviour(ctx context.Context) (other *Trial, err error) {
	repeats := 12
	if q.bench.program.HasWarm() || q.best.Heavy || q.best.Wall > 10*time.Millisecond { // cold runs are dear
		repeats = 4
	}
	err = inOrder(ctx, q.Jobs, 0, repeats, func(ctx context.Context, _ int) (*Trial, error) {
		return q.bench.tryCold(ctx, q.best.Case, q.limits)
	}, func(again *Trial) bool {
		// Debug prints may hold clocks or addresses around an answer that stays the same.
		if !again.Verdict.overLimit() && !again.behavesAs(q.best) && (!again.answerSeen || !q.best.answerSeen) {
			other = again
		}
		return other == nil
	})
	return other, err
}
