package departure

import (
	"slices"
	"strconv"

	program "sangeo/internal/run"
)

// Where each step seeks a target, a program may miss one and stop, or find one that is not there. Every
// board up to then is right, but the fault is in that step and not in the ending.

// mistimed lists the boards that show a step too few or too many, unless the program gives right
// answers in that way too.
func (v *verdict) mistimed(matches []*match) (failing []result) {
	if !v.scene.Seeks || v.subject.right || v.subject.lastStep() > lessonSteps {
		return nil
	}
	for _, c := range matches {
		if c.lone || c.isRough() || isPrint(c.variable) {
			continue
		}
		for _, find := range []func(*run) *sighting{c.abandoned, c.surplus} {
			isHarmless := func(p progress) bool { return p.run.isSurelyRight() && find(p.run) != nil }
			if failure := find(v.subject); failure != nil && !slices.ContainsFunc(c.lessons, isHarmless) {
				r := result{new(*c), c.follow(v.subject)}
				r.phase, r.failure = failure.phase, failure
				failing = append(failing, r)
			}
		}
	}
	slices.SortStableFunc(failing, func(a, b result) int { return b.failure.step - a.failure.step })
	return failing
}

// abandoned returns the first change that is missing, if a run ends with the board and the answer
// of an earlier step.
func (c *match) abandoned(r *run) *sighting {
	if r.outcome.Status != program.Finished || r.cut {
		return nil
	}
	left := c.finalBoard(r)
	for step := 1; step <= r.lastStep(); step++ {
		before := r.endOf(step - 1)
		if r.answer != strconv.Itoa(before.Values[0]) || !c.fits(left, before) {
			continue
		}
		for _, m := range r.steps[step] {
			seen := sighting{step: step, phase: m.Phase, moment: m, site: nowhere, visit: visit{time: len(r.places)}, board: left}
			if c.compare(&seen, c.wants(m), c.wants(before)); seen.wrong != nil {
				return &seen
			}
		}
	}
	return nil
}

// surplus returns the state after one step more than the rules take, if that step changed a right board.
func (c *match) surplus(r *run) *sighting {
	step, last := r.lastStep()+1, r.lastMoment()
	time, visited := r.timeOf(c.sites[0], step-c.offset)
	wasRight := func(earlier change) bool {
		return earlier.time < time && c.fits(c.boardAt(r, earlier.time, last), last)
	}
	if !visited || !r.whole || !slices.ContainsFunc(r.variables[c.variable], wasRight) {
		return nil
	}
	seen := sighting{step: step, phase: c.phase, moment: last, site: c.sites[0], visit: visit{time, step - c.offset}, board: c.boardAt(r, time, last)}
	if c.compare(&seen, c.wants(last), c.wants(last)); seen.wrong == nil {
		return nil
	}
	return &seen
}

// stopsShort is a guess for a program that gives up too soon to show a loop.
func (x *matcher) stopsShort(c match) *match {
	c.sites, c.blanks, c.farOff = []site{nowhere}, anyBlank, true
	if !x.scene.Seeks || c.lone || c.shape != rows || !x.mostly(func(lesson *run) bool { return c.abandoned(lesson) != nil }) {
		return nil
	}
	c.try(x.lessons).blanks = anyBlank
	return &c
}

// lastLooks spans the code that ran last, which is where the program found nothing left to do.
func (r *run) lastLooks(variable string) Source {
	const most = 12                                        // statements
	changes, end := r.variables[variable], len(r.places)-1 // the last site spans all of main
	return spanOfBusiest(r.places[max(changes[len(changes)-1].time, end-most):end])
}
