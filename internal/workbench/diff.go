package workbench

import (
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"sangeo/internal/build"
	"sangeo/internal/check"
	"sangeo/internal/departure"
	"sangeo/internal/departure/prints"
	"sangeo/internal/problem"
	"sangeo/internal/record"
	"sangeo/internal/run"
	"sangeo/internal/scan"
	"sangeo/internal/text"
)

// A DiffRequest asks where a program's variables or debug prints leave the rules.
type DiffRequest struct {
	departure.Options
	Problem *problem.Problem
	Input   *problem.Instance

	Log     io.Reader // the prints, or nil to run Program
	LogName string
	Program Program
}

// A DiffResult says how far a program's state agrees with the rules.
type DiffResult struct {
	OwnRun
	Request  DiffRequest
	Warnings []text.Message

	CompileError *build.CompileError // if not nil, nothing was compared
}

// Diff compares a program's state with the rules. The result's warnings hold even beside an error,
// such as departure.ErrNoBoards, and may explain it.
func Diff(ctx context.Context, request DiffRequest) (result *DiffResult, err error) {
	result = &DiffResult{Request: request, OwnRun: OwnRun{Finding: &departure.Finding{}, Problem: request.Problem, Input: request.Input}}
	if err := request.Problem.NeedModel(); err != nil {
		return result, err
	}
	if request.Log != nil {
		err = result.readLog(ctx)
	} else {
		err = result.runSource(ctx)
	}
	if ctx.Err() != nil {
		return result, msgDiffInterrupted.With()
	} else if rejected, ok := errors.AsType[*build.CompileError](err); ok {
		result.CompileError = rejected
		return result, nil
	}
	result.remark()
	return result, err
}

// Agrees reports whether some state was compared, and none was wrong.
func (r *DiffResult) Agrees() bool { return r.CompileError == nil && r.Departure == nil }

func (r *DiffResult) readLog(ctx context.Context) error {
	data, err := io.ReadAll(io.LimitReader(r.Request.Log, prints.MostBytes))
	if err != nil {
		return err
	}
	log, err := scan.Decode(data)
	if err != nil {
		return msgDiffUnreadableLog.With("path", r.Request.LogName, "cause", err)
	}
	cut := len(data) == prints.MostBytes
	if cut { // half a number would look like a wrong one
		log = log[:strings.LastIndexByte(log, '\n')+1]
	}
	if r.Finding, err = departure.ReadLog(ctx, r.Problem, r.Input, log, r.Request.Options); cut && r.CutAfter == 0 {
		r.CutAfter = max(1, strings.Count(log, "\n"))
	}
	return err
}

func (r *DiffResult) runSource(ctx context.Context) error {
	subject := r.Request.Program
	subject.Tools.Ahead = []func(context.Context, *build.Program){record.Ahead}
	built, err := subject.build(ctx)
	if err != nil {
		return err
	}
	defer built.Close()
	// Recording and printing make a program slow, and its speed is not in question here.
	const patience, leastTime = 2, 5 * time.Second
	limits := check.LimitsOn(r.Problem, built.Language)
	limits.Time = max(patience*limits.Time, leastTime)
	reader, err := learn(ctx, r.Problem, built, r.Request.Program.Source, limits)
	if err != nil {
		return err
	}
	own, err := reader.read(ctx, r.Input, r.Request.Options)
	if own != nil {
		r.OwnRun = *own
	}
	if status := r.Outcome.Status; err == nil && r.NoVariables == nil && !r.RightAnswer && r.Request.Case == 0 && (r.Answer != "" || status == run.Crashed) {
		plain, err := built.Run(ctx, []byte(r.Input.String()), limits)
		if err == nil && plain.Status == run.Finished && problem.SameTokens(string(plain.Stdout), r.Input.Solve()) {
			return msgDiffRecordedDiffers.With()
		}
	}
	if r.Outcome.Status == run.TimedOut {
		r.warn(msgDiffTimedOut.With("seconds", limits.Time.Round(time.Second).Seconds()))
	}
	return err
}

// remark adds the warnings that the finding calls for.
func (r *DiffResult) remark() {
	if r.NoVariables != nil {
		r.warn(msgDiffPrintsOnly.With("why", r.NoVariables))
	}
	switch r.Outcome.Status {
	case run.Crashed:
		r.warn(msgDiffCrashed.With("cause", r.Outcome.Cause))
	case run.OutOfMemory:
		r.warn(msgDiffOutOfMemory.With())
	}
	if r.CutAfter > 0 {
		r.warn(msgDiffLongLog.With("lines", r.CutAfter))
	}
}

func (r *DiffResult) warn(warning text.Message) { r.Warnings = append(r.Warnings, warning) }

var (
	msgDiffInterrupted     = text.Entry{EN: "interrupted", KO: "중단했습니다"}
	msgDiffUnreadableLog   = text.Entry{EN: "cannot read the log {path}: {cause}", KO: "로그를 읽을 수 없습니다 ({path}): {cause}"}
	msgDiffLongLog         = text.Entry{EN: "there are too many prints, so only the first {lines} lines are compared", KO: "출력이 너무 많아서 처음 {lines}줄만 비교합니다"}
	msgDiffPrintsOnly      = text.Entry{EN: "only prints are compared, since {why}", KO: "디버그 출력만 비교합니다. {why}"}
	msgDiffRecordedDiffers = text.Entry{
		EN: "the program is right on this input, but goes wrong when built for reading its variables. That points to undefined behaviour, which sangeo check looks for",
		KO: "이 입력에서는 답이 맞지만, 변수를 읽기 위한 빌드에서는 틀립니다. 정의되지 않은 동작이 의심되니 sangeo check로 확인해 보세요",
	}
	msgDiffCrashed = text.Entry{
		EN: "the program crashed ({cause}); its run until then is compared",
		KO: "런타임 에러({cause})로 끝났습니다. 그때까지의 진행을 비교합니다",
	}
	msgDiffTimedOut = text.Entry{
		EN: "the program was stopped at a limit of {seconds} s; its run until then is compared",
		KO: "시간 제한({seconds}초)을 넘겨서 멈췄습니다. 그때까지의 진행을 비교합니다",
	}
	msgDiffOutOfMemory = text.Entry{
		EN: "the program ran out of memory; its run until then is compared",
		KO: "메모리 초과로 끝났습니다. 그때까지의 진행을 비교합니다",
	}
)
