package check

import (
	"context"
	"sync/atomic"
	"time"

	"sangeo/internal/problem"
	"sangeo/internal/program"
)

// mostKept bounds the output that a trial holds, since a check may hold thousands of trials.
const mostKept = 16 << 10

// A Trial is one run of the program on one input.
type Trial struct {
	problem.Case
	Input, Expected string
	Actual          string // the start of it, if Cut
	Cut             bool
	Verdict         Verdict

	CPU, Wall time.Duration
	Memory    int64
	Waited    bool   // it ran out of time while asleep or waiting
	Cause     string // of a crash
	Stderr    string // the end of it

	answer         string // the part of the output that was judged
	hasExtraOutput bool   // it printed more tokens than the answer has
	cold           bool
	answerSeen     bool // the right answer is there, among extra output
	justLate       bool // it ran to its end, close behind the time limit
	strayLine      int  // of right answers, the first line that is broken otherwise than expected, or 0

	predictions map[[2]problem.Switch]problem.Prediction

	skip *problem.Skip // why the input was left out; then nothing else is known
}

func (t *Trial) failed() bool { return t.Verdict != Passed }

// answered reports whether the program ran to its end.
func (t *Trial) answered() bool { return t.Verdict == Passed || t.Verdict == WrongAnswer }

func (t *Trial) behavesAs(other *Trial) bool {
	return t.Verdict == other.Verdict && (!t.answered() || problem.SameTokens(t.answer, other.answer))
}

// predict remembers what a reading of one or two misreadings foretells, which diagnosis asks again and again.
func (t *Trial) predict(reading problem.Reading) problem.Prediction {
	var key [2]problem.Switch
	copy(key[:], reading)
	if t.predictions == nil {
		t.predictions = map[[2]problem.Switch]problem.Prediction{}
	}
	if _, known := t.predictions[key]; !known {
		t.predictions[key] = t.Instance.Play(reading, nil)
	}
	return t.predictions[key]
}

func (t *Trial) effort() problem.Effort { return t.Instance.Effort(t.answer) }

// A runner runs the program. Any number of goroutines may use it.
type runner struct {
	subject      Subject
	warm         atomic.Bool
	warmDiffered atomic.Bool // a warm run has differed from a cold one
	answersOnly  atomic.Bool // debug prints around the answer are passed over
}

func newRunner(subject Subject, cold bool) *runner {
	r := &runner{subject: subject}
	r.warm.Store(!cold && subject.HasWarm())
	return r
}

func (r *runner) stopUsingWarm() {
	r.warm.Store(false)
	r.warmDiffered.Store(true)
}

// try runs the program the quickest way that suits the input.
func (r *runner) try(ctx context.Context, input problem.Case, limits program.Limits) (*Trial, error) {
	return r.run(ctx, input, limits, input.Heavy || !r.warm.Load())
}

func (r *runner) tryCold(ctx context.Context, input problem.Case, limits program.Limits) (*Trial, error) {
	return r.run(ctx, input, limits, true)
}

func (r *runner) run(ctx context.Context, input problem.Case, limits program.Limits, cold bool) (*Trial, error) {
	expected, err := input.Instance.Answer(ctx, problem.SolveOptions{})
	if err != nil {
		return nil, err
	}
	trial := &Trial{Case: input, Input: input.Instance.String(), Expected: expected, cold: cold}
	run := r.subject.RunWarm
	if cold {
		run = r.subject.Run
	}
	outcome, err := run(ctx, []byte(trial.Input), limits)
	if err != nil {
		return nil, err
	}
	trial.record(outcome, r.answersOnly.Load())
	return trial, trial.secondOpinion(ctx, outcome)
}

func (t *Trial) record(outcome program.Outcome, answersOnly bool) {
	t.CPU, t.Wall, t.Memory, t.Waited, t.Cause = outcome.CPU, outcome.Wall, outcome.Memory, outcome.Waited, outcome.Cause
	t.Verdict = VerdictOf(outcome, t.Expected)
	if t.Verdict == Passed {
		t.Actual, t.answer, t.strayLine = t.Expected, t.Expected, firstStrayLine(outcome.Stdout, t.Expected)
		return
	}
	kept := min(len(outcome.Stdout), mostKept+len(t.Expected))
	t.Actual, t.Cut, t.Stderr = string(outcome.Stdout[:kept]), kept < len(outcome.Stdout), string(outcome.Stderr)
	if t.answer = t.Actual; t.Verdict != WrongAnswer {
		return
	}
	t.answerSeen = holdsAmongMore(outcome.Stdout, t.Expected)
	t.hasExtraOutput = t.Cut || len(problem.Tokens(t.Actual)) > len(problem.Tokens(t.Expected))
	if answersOnly && t.hasExtraOutput {
		t.answer, t.answerSeen, t.hasExtraOutput = answerAmongPrints(outcome.Stdout, t.Expected), false, false
		if problem.SameTokens(t.answer, t.Expected) {
			t.Verdict = Passed
		}
	}
}

// VerdictOf judges one run by its tokens.
func VerdictOf(outcome program.Outcome, expected string) Verdict {
	switch outcome.Status {
	case program.Crashed:
		return RuntimeError
	case program.TimedOut:
		return TimeLimit
	case program.OutOfMemory:
		return MemoryLimit
	case program.OutputFlood:
		return OutputLimit
	}
	if matched, extra := matchTokens(outcome.Stdout, expected); !matched || extra {
		return WrongAnswer
	}
	return Passed
}

func holdsAmongMore(output []byte, expected string) bool {
	matched, extra := matchTokens(output, expected)
	return matched && extra
}
