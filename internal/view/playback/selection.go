package playback

import (
	"iter"
	"slices"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/text"
)

// EveryStep stands for no step in particular.
const EveryStep = -1

// Selected yields the moments of one step, or of EveryStep.
func (r *Run) Selected(step int) iter.Seq2[int, Moment] {
	return func(yield func(int, Moment) bool) {
		for index, m := range r.Moments() {
			now := m.Now()
			if step != EveryStep && now.Step > step {
				return
			}
			wanted := step == EveryStep || now.Step == step && (r.phase == "" || r.Scene.Phases[now.Phase].ID == r.phase)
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
	ids := r.Phases(step)
	if !slices.Contains(ids, id) {
		return msgNoSuchPhase.With("step", step, "phase", id, "phases", strings.Join(ids, ", "))
	}
	r.phase = id
	return nil
}

// Phases lists the ids of the phases that a step shows.
func (r *Run) Phases(step int) (ids []string) {
	for _, m := range r.Selected(step) {
		ids = append(ids, r.Scene.Phases[m.Now().Phase].ID)
	}
	return slices.Compact(ids)
}

// TurningPoint names the step at which the second run first moves a piece differently or, if it
// never does, first differs at all.
func (r *Run) TurningPoint() (step text.Message, found bool) {
	if turning := r.TurningFrame(); turning != nil {
		return r.Scene.Title(turning), true
	}
	return step, false
}

// TurningFrame is the frame of the TurningPoint, or nil.
func (r *Run) TurningFrame() *frame.Frame {
	switch {
	case r.Straying != nil:
		return r.Straying.Frame
	case r.Parting != nil:
		return r.Parting.Now()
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
