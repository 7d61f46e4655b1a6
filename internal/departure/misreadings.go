package departure

import (
	"slices"

	"sangeo/internal/problem"
)

// under returns the same run, set against the rules under a misreading.
func (r *run) under(p *problem.Problem, on problem.Switch, steps int) *run {
	misread := *r
	misread.truth = play(p.Scene(), r.input, problem.Reading{on}, steps)
	return &misread
}

// switches lists every variant of the misreadings that change the steps.
func switches(p *problem.Problem) (all []problem.Switch) {
	for _, misreading := range p.Misreadings() {
		if misreading.Kind == problem.OfRules {
			all = append(all, misreading.Switches()...)
		}
	}
	return all
}

// firstFailure returns the earliest step at which any match fails, or 0.
func firstFailure(matches []*match, r *run) (step int) {
	for _, c := range matches {
		if failure := c.follow(r).failure; failure != nil && (step == 0 || failure.step < step) {
			step = failure.step
		}
	}
	return step
}

// misreadingsThatFit lists those under which no match fails, as far as a while after the departure.
func misreadingsThatFit(p *problem.Problem, subject *run, matches []*match) (ids []string) {
	const latest = 200
	departs := firstFailure(matches, subject)
	for _, on := range switches(p) {
		if departs > latest || slices.Contains(ids, on.ID) {
			continue
		}
		if misread := subject.under(p, on, departs+lessonSteps); misread.lastStep() >= departs && firstFailure(matches, misread) == 0 {
			ids = append(ids, on.ID)
		}
	}
	return ids
}

// Suspects lists the misreadings that predict the program's first departure on several lessons, and
// on none predict a step that the program does not take.
func (r *Reader) Suspects() (suspects []problem.Switch) {
	const leastLessons = 2
	departs := make([]int, len(r.lessons))
	for i, lesson := range r.lessons {
		departs[i] = firstFailure(r.matches, lesson)
	}
	if len(departs) == 0 || slices.Max(departs) == 0 {
		return nil
	}
	for _, on := range switches(r.problem) {
		predicted := 0
		for i, lesson := range r.lessons {
			misread := lesson.under(r.problem, on, lessonSteps)
			then := firstFailure(r.matches, misread)
			if then > 0 && (departs[i] == 0 || then < departs[i]) {
				predicted = 0
				break
			} else if departs[i] > 0 && misread.lastStep() >= departs[i] && then != departs[i] {
				predicted++
			}
		}
		if predicted >= leastLessons && !slices.ContainsFunc(suspects, func(other problem.Switch) bool { return other.ID == on.ID }) {
			suspects = append(suspects, on)
		}
	}
	return suspects
}
