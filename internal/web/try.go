package web

import (
	"context"
	"errors"
	"path"
	"strings"

	"sangeo/internal/check"
	"sangeo/internal/problem"
	"sangeo/internal/program"
	"sangeo/internal/text"
	"sangeo/internal/workbench"
)

// A trial is what is known so far about an input of the reader's own.
type trial struct {
	badge             // of the run, if it has a label
	Validity string   `json:"validity"` // valid, invalid or unknown
	Remarks  []string `json:"remarks"`
	Expected *string  `json:"expected,omitempty"`
	Actual   *string  `json:"actual,omitempty"`
	Reasons  []string `json:"reasons,omitempty"`
	Stderr   string   `json:"stderr"`
	Replay   string   `json:"replay"`
}

// try answers in stages, so that the right answer need not wait for a compiler.
func (c *call) try() error {
	c.restOn(c.Source)
	p, err := c.problem()
	if err != nil {
		return err
	}
	return c.inTurn(func(ctx context.Context) error {
		answer, err := workbench.TryInput(ctx, p, []byte(c.Input), c.options.Tools)
		if err != nil {
			return err
		}
		t := &trial{Validity: string(answer.Validity), Remarks: c.words(answer.Remarks)}
		if answer.Input == nil {
			return c.reply(t)
		}
		t.Expected = new(shortened(answer.Expected))
		_ = c.reply(t)

		var subject *workbench.Program
		if c.Source != "" {
			c.tell(msgRunning)
			subject, err = c.runOn(ctx, t, p, answer.Input)
		}
		c.addReplay(ctx, t, p, answer.Input, subject)
		_ = c.reply(t)
		return err
	})
}

// runOn adds what the learner's program does. It returns the program if that could be run.
func (c *call) runOn(ctx context.Context, t *trial, p *problem.Problem, input *problem.Instance) (*workbench.Program, error) {
	source, err := c.folder.source(c.Source)
	if err != nil {
		return nil, err
	}
	subject := workbench.Program{Source: source, Tools: c.options.Tools}
	run, err := workbench.Run(ctx, p, subject, input)
	if rejected, is := errors.AsType[*program.CompileError](err); is {
		return nil, msgRejected.With("verdict", check.CompileError.Name(), "output", shortened(rejected.Output))
	} else if err != nil {
		return nil, err
	}
	t.Actual = new(shortened(string(run.Stdout)))
	if run.Status == program.Crashed {
		t.Stderr = strings.TrimSpace(shortened(string(run.Stderr)))
	}
	if t.Validity != string(workbench.Invalid) { // which must not count against a program
		t.badge = c.badge(run.Verdict(), check.FullScope)
		t.Reasons = c.words(run.Reasons)
		if cause, _, _ := strings.Cut(run.Cause, "\n"); cause != "" {
			t.Label += ": " + cause
		}
	}
	return &subject, nil
}

// addReplay shows the program's own run beside the right one, if it went wrong and can be read.
func (c *call) addReplay(ctx context.Context, t *trial, p *problem.Problem, input *problem.Instance, subject *workbench.Program) {
	if !p.HasRules() {
		return
	}
	trace, err := workbench.Trace(workbench.TraceRequest{Problem: p, Inputs: []*problem.Instance{input}})
	if err != nil {
		t.Remarks = append(t.Remarks, c.word(err))
		return
	}
	name := ""
	if subject != nil && (t.Verdict == check.WrongAnswer || t.Verdict == check.RuntimeError) {
		_ = c.reply(t)
		if c.tell(msgReadingRun); trace.CompareWith(ctx, *subject) == nil {
			name = path.Base(c.Source)
		}
	}
	t.Replay = c.offerTrace(trace, name)
}

var (
	msgRunning    = text.Entry{EN: "running your program", KO: "내 코드를 실행하는 중"}
	msgReadingRun = text.Entry{EN: "following your program's run", KO: "내 코드의 진행 과정을 읽는 중"}
	msgRejected   = text.Entry{EN: "{verdict}\n{output}", KO: "{verdict}\n{output}"}
)
