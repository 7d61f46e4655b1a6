package check

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"sangeo/internal/problem"
	"sangeo/internal/program"
	"sangeo/internal/text"
)

// What we tolerate, the judge may not. These tests only ever add warnings.

// A review looks at the program itself, beside the search.
type review struct {
	sourceWarnings func() []text.Message
}

// startReview begins the compiling that a review needs. The function that it returns waits for that.
func (c *checker) startReview(ctx context.Context) (wait func()) {
	c.sourceWarnings = inBackground(func() []text.Message { return c.readSource(ctx) })
	return func() { c.sourceWarnings() }
}

// reviewProgram finds what stands in the way of submitting, once the answers have been judged.
func (c *checker) reviewProgram(ctx context.Context) error {
	c.warn(c.sourceWarnings()...)
	if err := c.checkOutputFile(ctx); err != nil {
		return err
	}
	if c.report.Verdict == Passed {
		c.warnIfClose()
	}
	if c.built == nil {
		return nil
	}
	c.checkUndefined(ctx)
	if c.report.Verdict == Passed {
		defer func() { c.warn(c.built.FinalWarnings(ctx, demandsOf(c.problem.Judge))...) }()
	}
	return c.checkStack(ctx)
}

func demandsOf(judge *problem.Judge) program.Demands {
	return program.Demands{
		Judge: judge.Name, JavaClass: judge.JavaClass, JavaRelease: judge.JavaRelease,
		CppStandard: judge.CppStandard, Stack: int64(judge.StackMB) << 20, RefusedPython: strings.Fields(judge.RefusedPython),
	}
}

func (c *checker) warn(messages ...text.Message) {
	c.report.Warnings = append(c.report.Warnings, messages...)
}

// checkOutputFile learns whether a file that the program writes holds its answer, or only a log.
func (c *checker) checkOutputFile(ctx context.Context) error {
	first := slices.IndexFunc(c.trials, (*Trial).answered)
	if first < 0 || c.built == nil {
		return nil
	}
	warnings, err := c.built.OutputWarnings(ctx, []byte(c.trials[first].Input), c.Limits)
	c.warn(warnings...)
	return err
}

// checkStack runs the largest inputs that the program finished again, with the judge's own stack.
func (c *checker) checkStack(ctx context.Context) error {
	judge := c.problem.Judge
	if judge.StackMB == 0 {
		return nil
	}
	most := 14
	if c.report.Verdict != Passed { // the learner has a more pressing fault to mend
		most = 2
	}
	finished := slices.DeleteFunc(slices.Clone(c.trials), func(trial *Trial) bool { return !trial.answered() })
	slices.SortStableFunc(finished, func(a, b *Trial) int { return cmp.Compare(depthOf(b), depthOf(a)) })
	return inOrder(ctx, c.Jobs, 0, min(len(finished), most), func(ctx context.Context, i int) (bool, error) {
		return c.built.NeedsMoreStack(ctx, []byte(finished[i].Input), c.Limits, demandsOf(judge).Stack)
	}, func(needsMore bool) bool {
		if needsMore {
			c.warn(warnStack.With("judge", judge.Name, "size", judge.StackMB))
		}
		return !needsMore
	})
}

// depthOf guesses how deep an input makes a recursion go, by the size of its average case.
func depthOf(trial *Trial) int { return len(trial.Input) / len(trial.Instance.Cases()) }
