package check

import (
	"context"
	"testing"
	"time"

	"sangeo/internal/problem"
	"sangeo/internal/problems"
	"sangeo/internal/run"
)

func TestTimesAreRounded(t *testing.T) {
	for length := time.Second; length < time.Minute; length += 7 * time.Millisecond {
		if got := Seconds(length); len(got) > len("59.99 s") || length < 10*time.Second && len(got) > len("9.99 s") {
			t.Fatalf("%v is written %s", length, got)
		}
	}
	if got := Seconds(2281 * time.Millisecond); got != "2.28 s" {
		t.Errorf("got %s", got)
	}
}

func TestAPassWithinAQuarterOfTheLimitIsClose(t *testing.T) {
	for slowest, want := range map[time.Duration]int{1499 * time.Millisecond: 0, 1500 * time.Millisecond: 1, 2 * time.Second: 1} {
		c := &checker{report: Report{Slowest: slowest}}
		c.Limits.Time = 2 * time.Second
		if c.warnIfClose(); len(c.report.Warnings) != want {
			t.Errorf("%v of 2 s got %v", slowest, c.report.Warnings)
		}
	}
}

// An unsteady program answers rightly, and takes each of the times in turn.
type unsteady struct {
	Subject
	answer string
	times  []time.Duration
}

func (u *unsteady) Run(_ context.Context, _ []byte, limits run.Limits) (run.Outcome, error) {
	cpu := u.times[0] * time.Millisecond
	if u.times = u.times[1:]; cpu > limits.Time {
		return run.Outcome{Status: run.TimedOut, CPU: limits.Time}, nil
	}
	return run.Outcome{Stdout: []byte(u.answer), CPU: cpu}, nil
}

func TestTheQuickestOfThreeCloseRunsCounts(t *testing.T) {
	input := problems.All[0].FixedCases()[0]
	answer, _ := input.Instance.Answer(t.Context(), problem.SolveOptions{})
	for _, test := range []struct {
		times   []time.Duration
		verdict Verdict
		cpu     time.Duration
	}{
		{[]time.Duration{973}, Passed, 973},
		{[]time.Duration{1040, 1300, 973}, Passed, 973},
		{[]time.Duration{1100, 1050, 1200}, TimeLimit, 1050},
		{[]time.Duration{9000}, TimeLimit, 1250},
	} {
		subject := &unsteady{answer: answer, times: test.times}
		trial, err := newRunner(subject, true).tryPastLimit(t.Context(), input, run.Limits{Time: time.Second})
		if err != nil || trial.Verdict != test.verdict || trial.CPU != test.cpu*time.Millisecond || len(subject.times) > 0 {
			t.Errorf("%d gave %s in %v, %v", test.times, trial.Verdict, trial.CPU, err)
		}
	}
}
