package check_test

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"sangeo/internal/check"
	"sangeo/internal/problem"
	"sangeo/internal/run"
)

// A fake is a program that runs in process, so that a whole check takes a fraction of a second.
type fake struct {
	problem *problem.Problem
	behave  func(*problem.Instance) run.Outcome
}

func (f fake) Run(ctx context.Context, input []byte, _ run.Limits) (run.Outcome, error) {
	return f.behave(f.problem.MustParse(string(input))), ctx.Err()
}

func (f fake) RunWarm(ctx context.Context, input []byte, limits run.Limits) (run.Outcome, error) {
	return f.Run(ctx, input, limits)
}

func (fake) HasWarm() bool { return false }

func prints(output string) run.Outcome {
	return run.Outcome{Status: run.Finished, Stdout: []byte(output)}
}

// misreading is the rules under a reading. Where that predicts nothing, it is right.
func misreading(p *problem.Problem, reading problem.Reading) fake {
	return fake{p, func(in *problem.Instance) run.Outcome {
		if prediction := in.Play(reading, nil); !prediction.NoEvidence {
			return prints(prediction.Output)
		}
		return prints(in.Solve())
	}}
}

func (f fake) options() check.Options {
	return check.Options{Limits: run.Limits{Time: time.Second, Memory: 256 << 20}, Seed: 1, Jobs: 1, Cases: 60}
}

// judge stops the clock, so that a busy machine cannot cut a stage short.
func (f fake) judge(t *testing.T, adjust ...func(*check.Options)) (report *check.Report) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { report = reportOn(t, f.problem, f, f.options(), adjust) })
	return report
}
