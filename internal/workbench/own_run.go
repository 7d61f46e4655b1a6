package workbench

import (
	"context"
	"os"
	"slices"
	"strings"

	"sangeo/internal/build"
	"sangeo/internal/decode"
	"sangeo/internal/departure"
	"sangeo/internal/frame"
	"sangeo/internal/problem"
	"sangeo/internal/record"
	"sangeo/internal/run"
	"sangeo/internal/text"
	"sangeo/internal/view"
	"sangeo/internal/view/playback"
)

// An OwnRun is what a program's own variables and prints show on one input.
type OwnRun struct {
	*departure.Finding
	Problem *problem.Problem
	Input   *problem.Instance

	// NoVariables says why only prints could be read, if that is so.
	NoVariables error

	Code []string // the lines of the source
}

// An ownReader reads the runs of one program.
type ownReader struct {
	*departure.Reader
	problem     *problem.Problem
	code        []string
	noVariables error
}

func learn(ctx context.Context, p *problem.Problem, built *build.Program, source string, limits run.Limits) (r *ownReader, err error) {
	defer departure.Survive(&err)
	r = &ownReader{problem: p}
	if data, err := os.ReadFile(source); err == nil {
		r.code = strings.Split(strings.ReplaceAll(decode.Text(data), "\r\n", "\n"), "\n")
	}
	recorded := departure.PrintsOnly(built.Program)
	if recorder, err := record.New(ctx, built); err == nil {
		recorded = recorder.Run
	} else {
		r.noVariables = err
	}
	r.Reader, err = departure.Learn(ctx, p, built.RunWarm, recorded, limits)
	return r, err
}

// read returns a run even beside an error, unless that is a fault of ours.
func (r *ownReader) read(ctx context.Context, input *problem.Instance, options departure.Options) (own *OwnRun, err error) {
	defer departure.Survive(&err)
	finding, err := r.Read(ctx, input, options)
	return &OwnRun{Finding: finding, Problem: r.problem, Input: input, NoVariables: r.noVariables, Code: r.code}, err
}

// ShowsFault reports whether the run says where it goes wrong: at a departure, in a crash, or only at its end.
func (o *OwnRun) ShowsFault() bool {
	switch {
	case o == nil:
		return false
	case o.Departure != nil:
		return true
	case o.Crash != nil:
		return o.Crash.Step+o.Crash.Line > 0
	}
	return !o.RightAnswer && (o.GoesOn || o.ToItsEnd && o.Unseen == nil)
}

// StepName names a step of the case that was compared last.
func (o *OwnRun) StepName(step int) text.Message {
	name := o.Problem.Scene().Step.With("step", step)
	if step <= 0 {
		name = view.Title(o.Problem.Scene(), &frame.Frame{})
	}
	if len(o.Input.Cases()) > 1 {
		return placeInCase.With("case", o.Case, "place", name)
	}
	return name
}

// Crashed says as much as is known of where the program crashed.
func (o *OwnRun) Crashed() text.Message {
	var where []text.Message
	if o.Crash.Step > 0 {
		where = append(where, o.StepName(o.Crash.Step))
	}
	if o.Crash.Line > 0 {
		where = append(where, placeLine.With("line", o.Crash.Line))
	}
	if where == nil {
		return msgCrashed.With("cause", o.Outcome.Cause)
	}
	return msgCrashedAt.With("where", where, "cause", o.Outcome.Cause)
}

// Recording returns the run for a replay, or nil if none of it can be drawn.
func (o *OwnRun) Recording() *playback.Recording {
	if o == nil || o.Frames == nil {
		return nil
	}
	return &playback.Recording{Title: titleOwnRun, Frames: slices.Values(o.Frames)}
}

var (
	titleOwnRun  = text.Entry{EN: "Your program", KO: "내 코드"}
	placeInCase  = text.Entry{EN: "case {case}, {place}", KO: "{case}번째 테스트 케이스, {place}"}
	placeLine    = text.Entry{EN: "line {line}", KO: "{line}번째 줄"}
	msgCrashed   = text.Entry{EN: "The program crashed ({cause}).", KO: "런타임 에러({cause})로 끝났습니다."}
	msgCrashedAt = text.Entry{EN: "The program crashed at {where} ({cause}).", KO: "{where}에서 런타임 에러({cause})가 났습니다."}
)
