package check

import (
	"cmp"
	"context"
	"slices"

	"sangeo/internal/problem"
)

// What it takes to suspect a misreading, of the inputs on which it would give a wrong answer.
const (
	leastPredicted = 8   // inputs on which the program printed just what it predicts
	leastShare     = 0.6 // their share
	mostRightShare = 0.1 // the share that the program got right, which a second fault does only by luck

	mostSuspects   = 2
	mostCandidates = 3
	freshToSuspect = 24
)

// A tally is how well one misreading foretells the program's answers where it matters.
type tally struct {
	on             problem.Switch
	exposed, right int
	predicted      []*Trial
}

func (t tally) share() float64 { return float64(len(t.predicted)) / float64(max(t.exposed, 1)) }

func (t tally) isSeldomRight() bool { return float64(t.right) <= mostRightShare*float64(t.exposed) }

// findSuspects names the misreadings that explain a part of the failures, while another fault keeps
// any from explaining all.
func (inv *investigation) findSuspects(ctx context.Context) (suspects problem.Reading, err error) {
	var explained []*Trial
	for _, candidate := range inv.plausible() {
		var fresh []*Trial
		err := inv.runNew(ctx, inv.exposing(candidate.on), func(trial *Trial) bool {
			fresh = append(fresh, trial)
			return true
		})
		if err != nil {
			return nil, err
		}
		t := tallyOf(candidate.on, inv.trials)
		own := slices.DeleteFunc(slices.Clone(t.predicted), func(trial *Trial) bool { return slices.Contains(explained, trial) })
		// Shrinking chose many of the other inputs for being near a failure.
		if tallyOf(t.on, fresh).share() >= leastShare && t.isSeldomRight() && len(own) >= leastPredicted && !inv.printsThatAnyway(t) && len(suspects) < mostSuspects {
			suspects, explained = append(suspects, t.on), append(explained, own...)
		}
	}
	return suspects, nil
}

// plausible returns the best variant of each misreading that is worth fresh inputs, the one that
// explains most first.
func (inv *investigation) plausible() (tallies []tally) {
	const mostTrials = 120
	for _, misreading := range inv.problem.Misreadings() {
		var variants []tally
		for _, on := range misreading.Switches() {
			variants = append(variants, tallyOf(on, inv.trials[:min(len(inv.trials), mostTrials)]))
		}
		best := slices.MaxFunc(variants, func(a, b tally) int { return cmp.Compare(a.share(), b.share()) })
		if best.predicted != nil && best.isSeldomRight() && misreading.Kind != problem.OfState { // leaking state allows any answer
			tallies = append(tallies, best)
		}
	}
	slices.SortStableFunc(tallies, func(a, b tally) int { return len(b.predicted) - len(a.predicted) })
	return tallies[:min(len(tallies), mostCandidates)]
}

// exposing draws inputs on which a misreading gives a wrong answer. They are tiny where they can
// be, since there the second fault is least likely to show as well.
func (inv *investigation) exposing(on problem.Switch) (cases []problem.Case) {
	reading := problem.Reading{on}
	for _, instance := range inv.exposingTiny(reading, freshToSuspect) {
		cases = append(cases, problem.Case{Instance: instance})
	}
	return append(cases, inv.separating(reading, []contrast{{nil, freshToSuspect - len(cases)}})...)
}

func tallyOf(on problem.Switch, trials []*Trial) tally {
	t := tally{on: on}
	for _, trial := range trials {
		if !trial.answered() {
			continue
		}
		prediction := trial.predict(problem.Reading{on})
		if !prediction.Differs(problem.Prediction{Output: trial.Expected}) {
			continue
		}
		if t.exposed++; !trial.failed() {
			t.right++
		} else if explains(prediction, trial) {
			t.predicted = append(t.predicted, trial)
		}
	}
	return t
}

// printsThatAnyway reports whether the misreading always predicts one output, such as -1, that the
// program often prints for other reasons too.
func (inv *investigation) printsThatAnyway(t tally) bool {
	same := func(trial *Trial) bool { return trial.behavesAs(t.predicted[0]) }
	count := func(trials []*Trial) int {
		return len(slices.DeleteFunc(slices.Clone(trials), func(trial *Trial) bool { return !same(trial) }))
	}
	return count(t.predicted) == len(t.predicted) && (t.right > 0 || 4*count(inv.trials) > 5*len(t.predicted))
}
