package departure

import (
	"maps"
	"slices"

	"sangeo/internal/program"
)

// A program that misses its next target leaves the loop with every board right. Its fault is not in
// the ending, though, but in the step that it gave up.

// abandoned returns a board that the run's last step should have changed, if the program began that
// step, worked on some list in it, and ended.
func (r *run) abandoned(c *match) (late result, found bool) {
	turns := r.turns()
	step := len(turns)
	if r.outcome.Status != program.Finished || r.cut || step == 0 || step > min(r.lastStep(), lessonSteps) || c.lone || isPrint(c.variable) {
		return late, false
	}
	began, phases := turns[step-1], len(r.lastMoment().scene.Phases)
	isWorkedOn := func(changes []change) bool {
		return r.isWrittenInLastTurn(changes) && changes[len(changes)-1].value.Items != nil
	}
	before := r.at(step-1, phases)
	left := c.boardAt(r, began.time, before)
	if !c.fits(left, before) || r.isWrittenInLastTurn(r.variables[c.variable]) || !slices.ContainsFunc(slices.Collect(maps.Values(r.variables)), isWorkedOn) {
		return late, false
	}
	late.match = new(*c)
	for late.phase = 0; late.phase < phases; late.phase++ {
		seen := sighting{step: step, moment: r.at(step, late.phase), site: r.head, visit: began, board: left}
		if c.compare(&seen, c.wants(seen.moment), c.wants(before)); seen.wrong != nil {
			late.failure = &seen
			return late, true
		}
	}
	return late, false
}

// abandoning lists such boards, unless the program gives right answers in that way too.
func (v *verdict) abandoning() (failing []result) {
	if v.subject.right || slices.ContainsFunc(v.results, func(r result) bool {
		return (r.isOutput || !r.lone && !r.isRough()) && !isPrint(r.variable) && v.subject.isWrittenInLastTurn(v.subject.variables[r.variable])
	}) {
		return nil
	}
	for _, r := range v.results {
		late, found := v.subject.abandoned(r.match)
		if found && !v.isSecondary(r) && !slices.ContainsFunc(r.lessons, func(p progress) bool {
			_, found := p.run.abandoned(r.match)
			return found && p.run.right && !p.run.common
		}) {
			failing = append(failing, late)
		}
	}
	return failing
}

// isWrittenInLastTurn passes over a variable's first value, which may only be a call's argument.
func (r *run) isWrittenInLastTurn(changes []change) bool {
	turns := r.turns()
	return turns != nil && len(changes) > 1 && changes[len(changes)-1].time > turns[len(turns)-1].time
}

// lastTurn spans the code of the loop that ran in its last turn.
func (r *run) lastTurn() Source {
	turns := r.turns()
	places := r.places[turns[len(turns)-1].time:]
	source := Source{First: places[0].Line}
	for _, at := range places {
		if at.Function == places[0].Function {
			source.Last = max(source.Last, at.LastLine)
		}
	}
	return source
}
