package cli

import (
	"bytes"
	"io"
	"strings"
	"time"

	"sangeo/internal/logdiff"
	"sangeo/internal/program"
	"sangeo/internal/program/source"
	"sangeo/internal/scan"
	"sangeo/internal/text"
)

// readLog returns the log's text, from a file or from a run of the source.
func (r *diffRun) readLog() (string, error) {
	if r.sourcePath != "" {
		return r.runSource()
	}
	file, err := r.open(r.logPath)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, logdiff.MostBytes))
	if err != nil {
		return "", err
	}
	log, err := scan.Decode(data)
	if err != nil {
		return "", msgDiffUnreadableLog.With("path", r.logPath, "cause", err)
	}
	return r.bounded(log, len(data) == logdiff.MostBytes), nil
}

// bounded cuts a log that is too long to compare, and warns of that or of an earlier cut.
func (r *diffRun) bounded(log string, wasCut bool) string {
	start := logdiff.Start(log)
	if wasCut || len(start) < len(log) {
		start = wholeLines(start)
		r.remark(msgDiffLongLog.With("lines", strings.Count(start, "\n")))
	}
	return start
}

func (r *diffRun) runSource() (string, error) {
	// Debug prints make a program slow, and its speed is not in question here.
	const patience, leastTime = 2, 5 * time.Second
	ctx, stop := interruptible()
	defer stop()
	subject, err := program.Build(ctx, r.sourcePath, r.toolchain)
	if err != nil {
		return "", unlessInterrupted(ctx.Err(), err)
	}
	defer subject.Close()
	limits := judgeLimits(r.problem, subject.Language)
	limits.Time, limits.Output, limits.MergeStderr = max(patience*limits.Time, leastTime), logdiff.MostBytes, true
	outcome, err := subject.Run(ctx, []byte(r.instance.String()), limits)
	if err != nil {
		return "", unlessInterrupted(ctx.Err(), err)
	}
	// A char that holds a small number prints as a control character, which is no reason to give up.
	log := strings.ReplaceAll(source.Decode(bytes.ReplaceAll(outcome.Stdout, []byte{0}, []byte{' '})), "\r\n", "\n")
	switch outcome.Status {
	case program.Finished:
		return r.bounded(log, false), nil
	case program.Crashed:
		r.remark(msgDiffCrashed.With("cause", outcome.Cause))
	case program.TimedOut:
		r.remark(msgDiffTimedOut.With("seconds", limits.Time.Round(time.Second).Seconds()))
	case program.OutOfMemory:
		r.remark(msgDiffOutOfMemory.With())
	case program.OutputFlood:
		return r.bounded(log, true), nil
	}
	return r.bounded(wholeLines(log), false), nil
}

// wholeLines drops a last line that was cut short: half a number would look like a wrong one.
func wholeLines(log string) string { return log[:strings.LastIndexByte(log, '\n')+1] }

func unlessInterrupted(interruption, err error) error {
	if interruption != nil {
		return msgDiffInterrupted.With()
	}
	return err
}

// remark warns now, and keeps the warning for JSON.
func (r *diffRun) remark(warning text.Message) {
	r.warn(warning)
	r.warnings = append(r.warnings, warning)
}
