package view

import (
	"iter"
	"slices"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/text"
)

// EveryStep stands for no step in particular.
const EveryStep = -1

// selected yields the moments of one step, or of EveryStep.
func (r *Run) selected(step int) iter.Seq2[int, moment] {
	return func(yield func(int, moment) bool) {
		for index, m := range r.moments() {
			now := m.now()
			if step != EveryStep && now.Step > step {
				return
			}
			wanted := step == EveryStep || now.Step == step && (r.phase == "" || r.scene.Phases[now.Phase].ID == r.phase)
			if wanted && !yield(index, m) {
				return
			}
		}
	}
}

// CheckStep refuses a step that the run does not have.
func (r *Run) CheckStep(step int) error {
	if step < 0 || step > r.LastStep {
		return msgNoSuchStep.With("step", step, "last", r.LastStep)
	}
	return nil
}

// OnlyPhase narrows what is shown of a step to one phase. It refuses one that the step does not have.
func (r *Run) OnlyPhase(step int, id string) error {
	r.phase = ""
	ids := r.phases(step)
	if !slices.Contains(ids, id) {
		return msgNoSuchPhase.With("step", step, "phase", id, "phases", strings.Join(ids, ", "))
	}
	r.phase = id
	return nil
}

func (r *Run) phases(step int) (ids []string) {
	for _, m := range r.selected(step) {
		ids = append(ids, r.scene.Phases[m.now().Phase].ID)
	}
	return slices.Compact(ids)
}

// TellingPart says what to trace when a screen is all the room there is: EveryStep if the whole run
// fits, else the step of the turning point or the first. If even that is too long, it names the
// phase of the turning point too.
func (r *Run) TellingPart() (step int, phase string) {
	const screenful = 60
	fits := func(step int) bool {
		var traced strings.Builder
		return r.Trace(&traced, Style{}, step) == nil && strings.Count(traced.String(), "\n") <= screenful
	}
	turning := r.turningFrame()
	switch {
	case r.frames <= screenful && fits(EveryStep):
		return EveryStep, ""
	case turning != nil && len(r.phases(turning.Step)) > 1 && !fits(turning.Step):
		return turning.Step, r.scene.Phases[turning.Phase].ID
	case r.LastStep <= 1:
		return EveryStep, ""
	case turning != nil:
		return turning.Step, ""
	}
	return 1, ""
}

// TurningPoint names the step at which the second run first moves a piece differently or, if it
// never does, first differs at all.
func (r *Run) TurningPoint() (step text.Message, found bool) {
	if turning := r.turningFrame(); turning != nil {
		return r.scene.title(turning), true
	}
	return step, false
}

func (r *Run) turningFrame() *frame.Frame {
	switch {
	case r.straying != nil:
		return r.straying.frame
	case r.parting != nil:
		return r.parting.now()
	}
	return nil
}

var (
	msgNoSuchStep = text.Entry{
		EN: "there is no step {step}: this run's steps go from 0 to {last}",
		KO: "{step}단계는 없습니다. 이 입력에서는 0단계부터 {last}단계까지 있습니다",
	}
	msgNoSuchPhase = text.Entry{
		EN: `step {step} has no phase "{phase}". It has: {phases}`,
		KO: `{step}단계에 "{phase}" 장면은 없습니다. 있는 장면: {phases}`,
	}
)
