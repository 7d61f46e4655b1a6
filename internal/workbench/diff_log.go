package workbench

import (
	"bytes"
	"context"
	"io"
	"strings"
	"time"

	"sangeo/internal/decode"
	"sangeo/internal/logdiff"
	"sangeo/internal/program"
	"sangeo/internal/scan"
	"sangeo/internal/text"
)

// readLog returns the log's text, from a file or from a run of the source.
func (r *DiffResult) readLog(ctx context.Context) (string, error) {
	if r.Request.Log == nil {
		return r.runSource(ctx)
	}
	data, err := io.ReadAll(io.LimitReader(r.Request.Log, logdiff.MostBytes))
	if err != nil {
		return "", err
	}
	log, err := scan.Decode(data)
	if err != nil {
		return "", msgDiffUnreadableLog.With("path", r.Request.LogName, "cause", err)
	}
	return r.bounded(log, len(data) == logdiff.MostBytes), nil
}

// bounded cuts a log that is too long to compare, and warns of that or of an earlier cut.
func (r *DiffResult) bounded(log string, wasCut bool) string {
	start := logdiff.Start(log)
	if wasCut || len(start) < len(log) {
		start = wholeLines(start)
		r.warn(msgDiffLongLog.With("lines", strings.Count(start, "\n")))
	}
	return start
}

func (r *DiffResult) runSource(ctx context.Context) (string, error) {
	// Debug prints make a program slow, and its speed is not in question here.
	const patience, leastTime = 2, 5 * time.Second
	outcome, err := runOnce(ctx, r.Request.Problem, r.Request.Program, r.Request.Input, func(limits *program.Limits) {
		limits.Time, limits.Output, limits.MergeStderr = max(patience*limits.Time, leastTime), logdiff.MostBytes, true
	})
	if err != nil {
		return "", err
	}
	// A char that holds a small number prints as a control character, which is no reason to give up.
	log := strings.ReplaceAll(decode.Text(bytes.ReplaceAll(outcome.Stdout, []byte{0}, []byte{' '})), "\r\n", "\n")
	switch outcome.Status {
	case program.Finished:
		return r.bounded(log, false), nil
	case program.Crashed:
		r.warn(msgDiffCrashed.With("cause", outcome.Cause))
	case program.TimedOut:
		r.warn(msgDiffTimedOut.With("seconds", outcome.Limits.Time.Round(time.Second).Seconds()))
	case program.OutOfMemory:
		r.warn(msgDiffOutOfMemory.With())
	case program.OutputFlood:
		return r.bounded(log, true), nil
	}
	return r.bounded(wholeLines(log), false), nil
}

// wholeLines drops a last line that was cut short: half a number would look like a wrong one.
func wholeLines(log string) string { return log[:strings.LastIndexByte(log, '\n')+1] }

func (r *DiffResult) warn(warning text.Message) { r.Warnings = append(r.Warnings, warning) }

var (
	msgDiffUnreadableLog = text.Entry{EN: "cannot read the log {path}: {cause}", KO: "로그를 읽을 수 없습니다 ({path}): {cause}"}
	msgDiffLongLog       = text.Entry{EN: "there are too many prints, so only the first {lines} lines are compared", KO: "출력이 너무 많아서 처음 {lines}줄만 비교합니다"}
	msgDiffCrashed       = text.Entry{
		EN: "the program crashed ({cause}); what it printed until then is compared",
		KO: "런타임 에러({cause})로 끝났습니다. 그때까지의 출력을 비교합니다",
	}
	msgDiffTimedOut = text.Entry{
		EN: "the program was stopped at a limit of {seconds} s; what it printed until then is compared",
		KO: "제한 시간 {seconds}초를 넘겨서 멈췄습니다. 그때까지의 출력을 비교합니다",
	}
	msgDiffOutOfMemory = text.Entry{
		EN: "the program ran out of memory; what it printed until then is compared",
		KO: "메모리 초과로 끝났습니다. 그때까지의 출력을 비교합니다",
	}
)
