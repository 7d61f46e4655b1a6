package departure

import (
	"context"

	"sangeo/internal/problem"
	"sangeo/internal/record/snapshot"
)

// Skip stands in Options.Layers for a board or a value that is not compared.
const Skip = "skip"

// Options override what would be inferred from prints. The zero value infers everything.
type Options struct {
	Layers      [][]string // for each board of one step, the layer of each value in its cells
	Phases      []int      // for each board of one step, or one for all
	FirstStep   *int       // the step of the first board
	Case        int        // the only case that the prints show, from 1
	LessonsOnly bool       // compare nothing that was not learnt on the lessons
	Exact       bool       // allow no convention that a common bug also prints
}

func (o Options) overrides() bool { return o.Layers != nil || o.Phases != nil || o.FirstStep != nil }

func (o Options) truthOf(p *problem.Problem, input *problem.Instance) *truth {
	if o.Case > 0 {
		input = input.Cases()[o.Case-1]
	}
	t := play(p.Scene(), input, nil, mostSteps)
	if !t.whole {
		t.output = input.Solve()
	}
	return t
}

// ReadLog compares a saved log with the rules.
func ReadLog(ctx context.Context, p *problem.Problem, input *problem.Instance, log string, options Options) (*Finding, error) {
	t := options.truthOf(p, input)
	if t.lastMoment() == nil {
		return &Finding{}, ErrNothingFits
	}
	subject := newRun(t, &snapshot.Recording{})
	subject.answer, subject.right = readAnswer(log, t.output)
	subject.cutAfter = subject.addPrints(log, options.Layers != nil || options.Phases != nil)
	matches, err := readAlone(ctx, p, subject, options)
	if err != nil {
		return subject.ending(nil), err
	}
	return newVerdict(p, subject, matches, options).finding, nil
}

// withPrintsAsOne counts the boards as the flags do, whatever their labels.
func (r *run) withPrintsAsOne() *run {
	plain := newRun(r.truth, &snapshot.Recording{})
	plain.outcome, plain.log, plain.answer, plain.right = r.outcome, r.log, r.answer, r.right
	plain.cutAfter = plain.addPrints(r.log, true)
	return plain
}
