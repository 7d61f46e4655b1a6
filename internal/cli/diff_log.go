package cli

import (
	"bytes"
	"strings"
	"time"

	"sangeo/internal/program"
	"sangeo/internal/program/source"
	"sangeo/internal/scan"
	"sangeo/internal/text"
)

// longestLog is how much of a log is read. A thousand steps of several 20×20 boards fit.
const longestLog = 16 * megabyte

// readLog returns the log's text, from a file or from a run of the source.
func (r *diffRun) readLog() (string, error) {
	if r.sourcePath != "" {
		return r.runSource()
	}
	data, release, err := r.load(r.logPath)
	if err != nil {
		return "", err
	}
	defer release()
	log, err := scan.Decode(data[:min(len(data), 2*longestLog+4)]) // UTF-16 takes twice the room
	if err != nil {
		return "", msgDiffUnreadableLog.With("path", r.logPath, "cause", err)
	}
	if len(log) > longestLog {
		r.remark(msgDiffLongLog.With("megabytes", longestLog/megabyte))
		log = wholeLines(log[:longestLog])
	}
	return log, nil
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
	limits.Time, limits.Output, limits.MergeStderr = max(patience*limits.Time, leastTime), longestLog, true
	outcome, err := subject.Run(ctx, []byte(r.instance.String()), limits)
	if err != nil {
		return "", unlessInterrupted(ctx.Err(), err)
	}
	// A char that holds a small number prints as a control character, which is no reason to give up.
	log := strings.ReplaceAll(source.Decode(bytes.ReplaceAll(outcome.Stdout, []byte{0}, []byte{' '})), "\r\n", "\n")
	switch outcome.Status {
	case program.Finished:
		return log, nil
	case program.Crashed:
		r.remark(msgDiffCrashed.With("cause", outcome.Cause))
	case program.TimedOut:
		r.remark(msgDiffTimedOut.With("seconds", limits.Time.Seconds()))
	case program.OutOfMemory:
		r.remark(msgDiffOutOfMemory.With())
	case program.OutputFlood:
		r.remark(msgDiffLongLog.With("megabytes", longestLog/megabyte))
	}
	return wholeLines(log), nil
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
