package departure

import (
	"slices"

	"sangeo/internal/frame"
)

// A departure is at the right step only if all was right before it. These say how much of that was seen.

// sees reports whether some of the results show a whole layer, in a form that hides no fault.
func (v *verdict) sees(layer int, counts func(result) bool) bool {
	var axes [2]bool // of a lone piece
	for _, r := range v.results {
		hides := r.doubtful || r.isDetail() && r.listed || r.isRough() && (r.role == frame.Arrival || r.listed)
		// In a program that clears some owners, one that stays may be the fault.
		hides = hides || r.habits&keeps != 0 && r.total(func(p progress) int { return int(p.habits & clears) }) > 0
		switch {
		case r.layer != layer || hides || !counts(r):
		case r.lone:
			axes[r.field] = true
		default:
			return true
		}
	}
	return axes[0] && axes[1]
}

// seesEndOf reports whether all that a step hands on to the next was seen to be right.
func (v *verdict) seesEndOf(step int) bool {
	for layer := range v.scene.Layers {
		if v.matters(layer) && !v.sees(layer, func(r result) bool {
			if r.ghosts && v.subject.endOf(step).count < v.subject.endOf(0).count {
				return false // one that should have left may still be there
			} else if r.last.step > step { // a later board that is empty says nothing of this one
				return r.filled(r.last.moment) > 0 || r.phase == len(v.scene.Phases)-1
			}
			return r.last.step == step && r.last.moment.isAsAtEndOf(step, layer) && !v.changesInTurn(r)
		}) {
			return false
		}
	}
	return true
}

// seesValues reports whether the numbers beside the board were seen to be right in a step. A total
// that stands alone need not be, since many programs add it up at the end.
func (v *verdict) seesValues(step int) bool {
	if len(v.scene.Values) == 1 {
		return true
	}
	for field := range v.scene.Values {
		if !slices.ContainsFunc(v.results, func(r result) bool {
			return r.layer < 0 && r.field == field && r.last.step >= step && r.phase == len(v.scene.Phases)-1
		}) {
			return false
		}
	}
	return true
}

// mayBeLate reports whether something that a failure follows from was not seen to be right.
func (v *verdict) mayBeLate(r result) bool {
	before := r.failure.step - 1
	if before == 0 || IsSearch(v.scene) {
		return false
	}
	// A run that is abandoned ends with the step before, and the whole board.
	return !v.seesValues(before) || r.failure.site != nowhere && (!v.seesEndOf(before) || v.mayBeLeftOver(r))
}

// mayBeLeftOver reports whether a wrong trail is what the step before left, since the rules have not
// touched it since, and it was not seen then.
func (v *verdict) mayBeLeftOver(wrong result) bool {
	step := wrong.failure.step - 1
	isLeft := func(m *moment) bool {
		return slices.Equal(m.Layers[wrong.layer], v.subject.endOf(step).Layers[wrong.layer])
	}
	return wrong.layer >= 0 && isLeft(wrong.failure.moment) &&
		!v.sees(wrong.layer, func(r result) bool { return r.last.step > step || r.last.step == step && isLeft(r.last.moment) })
}

// changesInTurn reports whether a variable was written again after it was last seen to be right, and
// before the loop came round.
func (v *verdict) changesInTurn(r result) bool {
	turns, changes := v.subject.turns(), v.subject.variables[r.variable]
	return r.last.step < len(turns) && !isPrint(r.variable) && version(changes, turns[r.last.step].time) > version(changes, r.last.time) &&
		r.showsStart(v.subject) // else the turns do not begin where the steps do
}

// matters reports whether a layer is part of the state that carries over from step to step.
func (v *verdict) matters(layer int) bool {
	about, t := v.scene.Layers[layer], v.subject.truth
	if IsSearch(v.scene) {
		return about.Role == frame.Arrival
	}
	start := t.steps[0][0]
	if v.scene.Backtracks && !slices.ContainsFunc(start.Layers[layer], func(value int) bool { return value != 0 }) {
		return false // the one piece that chooses is not looked for
	}
	for step := range t.steps {
		if !about.Hidden && !slices.Equal(t.endOf(step).Layers[layer], start.Layers[layer]) {
			return true
		}
	}
	return false
}
