package check

import (
	"context"
	"errors"
	"path/filepath"

	"sangeo/internal/build"
	"sangeo/internal/lint"
	"sangeo/internal/problem"
	"sangeo/internal/run"
	"sangeo/internal/text"
)

// A ReadyRequest asks for a source made ready to submit.
type ReadyRequest struct {
	Problem *problem.Problem
	Path    string
	Tools   build.Options
	Limits  run.Limits     // the judge's, if zero
	Inputs  []problem.Case // the result must answer these
}

// Ready returns the first of the source's drafts that compiles, has no refusal left and answers the
// inputs. If there is none, the error says what must be mended by hand. The file is only read.
func Ready(ctx context.Context, request ReadyRequest) (string, error) {
	drafts, err := lint.Drafts(request.Path, request.Problem.Judge)
	for _, draft := range drafts {
		if err = request.try(ctx, draft); err == nil {
			return draft, nil
		}
	}
	return "", err
}

func (r ReadyRequest) try(ctx context.Context, draft string) error {
	name, judge := filepath.Base(r.Path), r.Problem.Judge
	r.Tools.JavaRelease = judge.JavaRelease
	built, err := build.Text(ctx, name, draft, r.Tools)
	if rejected, ok := errors.AsType[*build.CompileError](err); ok {
		return byHand(name, append(lint.CompileHints(rejected), draftDoesNotCompile.With("complaint", rejected.FirstLine())))
	} else if err != nil {
		return err
	}
	defer built.Close()
	if refusals := append(lint.Source(ctx, built, judge).Refusals, lint.HeaderClashes(ctx, built, judge)...); refusals != nil {
		return byHand(name, refusals)
	}
	if r.Limits == (run.Limits{}) {
		r.Limits = LimitsOn(r.Problem, built.Language)
	}
	var trials []*Trial
	for _, input := range r.Inputs {
		trial, err := orSkipped(newRunner(built, true).tryCold(ctx, input, r.Limits))
		switch {
		case err != nil:
			return err
		case trial.failed():
			return byHand(name, []text.Message{draftFails.With("verdict", trial.Verdict.Name())})
		case trial.skip == nil:
			trials = append(trials, trial)
		}
	}
	if trials == nil {
		return byHand(name, []text.Message{draftUntried.With()})
	}
	redirects, err := lint.Redirects(ctx, built, tellingInputs(trials), r.Limits)
	if err == nil && redirects.Refusals != nil {
		return byHand(name, redirects.Refusals)
	}
	return err
}

// offerReady holds a draft to the first inputs that the source itself answered, which are the samples
// where there are any. The refusals say what to do where there is no such draft.
func (c *checker) offerReady(ctx context.Context) {
	const leastInputs = 3
	request := ReadyRequest{Problem: c.problem, Limits: c.Limits}
	request.Path, request.Tools = c.built.Source.Path(), c.built.Options
	for _, trial := range c.trials[:min(len(c.trials), max(len(c.problem.Samples()), leastInputs))] {
		request.Inputs = append(request.Inputs, trial.Case)
	}
	if len(request.Inputs) == 0 && c.randomPassed > 0 {
		if input, err := c.randomCase(0); err == nil {
			request.Inputs = append(request.Inputs, input)
		}
	}
	c.report.Ready, _ = Ready(ctx, request)
}

func byHand(name string, reasons []text.Message) error {
	refusal := mendByHand.With("file", name)
	for _, reason := range reasons {
		refusal = listItem.With("list", refusal, "item", reason)
	}
	return refusal
}

var (
	mendByHand = text.Entry{
		EN: "{file} cannot be made ready to submit automatically. Mend this by hand:",
		KO: "{file}{은/는} 제출용으로 자동 변환할 수 없습니다. 다음을 직접 고치세요:",
	}
	listItem            = text.Entry{EN: "{list}\n- {item}", KO: "{list}\n- {item}"}
	draftDoesNotCompile = text.Entry{
		EN: "With what could be mended, and with no other file beside it, it does not compile: {complaint}",
		KO: "고칠 수 있는 것을 고친 뒤 이 파일만으로 컴파일하면 에러가 납니다: {complaint}",
	}
	draftFails = text.Entry{
		EN: "With what could be mended, and with no other file beside it, it fails a sample ({verdict}). Run `sangeo check` without --ready to see more.",
		KO: "고칠 수 있는 것을 고친 뒤 이 파일만으로 실행하면 예제를 통과하지 못합니다({verdict}). --ready 없이 `sangeo check`를 실행해 자세한 내용을 보세요.",
	}
	draftUntried = text.Entry{
		EN: "The problem has no sample on which to try the result. Add one.",
		KO: "변환한 코드를 실행해 볼 예제가 없습니다. 문제에 예제를 추가하세요.",
	}
)
