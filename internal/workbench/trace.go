package workbench

import (
	"sangeo/internal/problem"
	"sangeo/internal/view/playback"
)

// A TraceRequest asks for a run by the rules, and beside it the run under some misreadings.
type TraceRequest struct {
	Problem *problem.Problem
	Inputs  []*problem.Instance
	Reading problem.Reading
	Case    *int   // from 1, through all the inputs; nil for the first whose answer Reading changes
	Step    *int   // nil for all
	Phase   string // the id of one phase of Step; "" for all
}

// A TraceResult can be drawn as text, JSON, a page that plays it, or a picture.
type TraceResult struct {
	*playback.Run
	Step int // or playback.EveryStep

	request TraceRequest
}

// Trace plays one case. It refuses a case, a step or a phase that is not there, and a run too large to show.
func Trace(request TraceRequest) (*TraceResult, error) {
	if err := request.Problem.NeedModel(); err != nil {
		return nil, err
	}
	if request.Case == nil {
		request.Case = new(playback.TellingCase(request.Inputs, request.Reading))
	}
	run, err := playback.NewRun(request.Problem, request.Inputs, *request.Case, request.Reading)
	if err != nil {
		return nil, err
	}
	if request.Step == nil {
		return &TraceResult{run, playback.EveryStep, request}, nil
	}
	if err = run.CheckStep(*request.Step); err == nil && request.Phase != "" {
		err = run.OnlyPhase(*request.Step, request.Phase)
	}
	return &TraceResult{run, *request.Step, request}, err
}
