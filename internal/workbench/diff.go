package workbench

import (
	"context"
	"errors"
	"io"
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/logdiff"
	"sangeo/internal/problem"
	"sangeo/internal/program"
	"sangeo/internal/text"
)

// A DiffRequest asks where a program's debug prints leave the rules.
type DiffRequest struct {
	logdiff.Options
	Problem *problem.Problem
	Input   *problem.Instance

	Log     io.Reader // the prints, or nil to get them by running Program
	LogName string
	Program Program
}

// A DiffResult's Finding is that of the last case compared: the one that departs, if any does.
type DiffResult struct {
	logdiff.Finding
	Request  DiffRequest
	Events   []frame.Event // what should have happened, as far as the departure
	Warnings []text.Message

	CompileError *program.CompileError // if not nil, nothing was compared
}

// Diff compares prints with the rules. Boards, Complete and Notes of its result cover every case.
// The result's warnings hold even beside an error, such as logdiff.ErrNoBoards, and may explain it.
func Diff(ctx context.Context, request DiffRequest) (*DiffResult, error) {
	result := &DiffResult{Request: request}
	if err := request.Problem.NeedModel(); err != nil {
		return result, err
	}
	log, err := result.readLog(ctx)
	if ctx.Err() != nil {
		return result, msgDiffInterrupted.With()
	} else if rejected, ok := errors.AsType[*program.CompileError](err); ok {
		result.CompileError = rejected
		return result, nil
	} else if err != nil {
		return result, err
	}
	findings, err := logdiff.Compare(request.Problem, request.Input, log, request.Options)
	if err == nil {
		result.sumUp(findings)
	}
	return result, err
}

// Agrees reports whether prints were compared, and none was wrong.
func (r *DiffResult) Agrees() bool { return r.CompileError == nil && r.Departure == nil }

func (r *DiffResult) sumUp(findings []logdiff.Finding) {
	cases := len(r.Request.Input.Cases())
	r.Finding = findings[len(findings)-1]
	r.Boards, r.Notes, r.Complete = 0, nil, r.Request.Case > 0 || len(findings) == cases
	if r.Departure != nil {
		r.Events = eventsUpTo(r.Departure)
	}
	for _, finding := range findings {
		r.Boards, r.Complete = r.Boards+finding.Boards, r.Complete && finding.Complete
		for _, note := range finding.Notes {
			if !slices.ContainsFunc(r.Notes, func(other text.Message) bool { return other.Error() == note.Error() }) {
				r.Notes = append(r.Notes, note)
			}
		}
	}
	if r.Request.Case == 0 && r.Departure == nil && len(findings) < cases {
		r.Notes = append(r.Notes, msgDiffSomeCases.With("shown", len(findings), "cases", cases))
	}
}

// eventsUpTo gathers the step's events as far as the departure. Of very many, views tell the first
// few, so those about the departing cells then come first.
func eventsUpTo(d *logdiff.Departure) (events []frame.Event) {
	const many = 12
	for _, shown := range d.Frames {
		if events = append(events, shown.Events...); shown.Phase >= d.Phase && len(shown.Events) > 0 {
			break
		}
	}
	remoteness := func(event frame.Event) int {
		if slices.ContainsFunc(d.Cells, func(cell logdiff.Difference) bool { return slices.Contains(event.Cells, cell.Point) }) {
			return 0
		}
		return 1
	}
	if len(events) > many {
		slices.SortStableFunc(events, func(a, b frame.Event) int { return remoteness(a) - remoteness(b) })
	}
	return events
}

var (
	msgDiffInterrupted = text.Entry{EN: "interrupted", KO: "중단했습니다"}
	msgDiffSomeCases   = text.Entry{EN: "The log shows {shown} of {cases} cases.", KO: "테스트 케이스 {cases}개 중 {shown}개만 로그에 있습니다."}
)
