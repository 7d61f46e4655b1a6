package check

import (
	"context"
	"iter"
	"slices"

	"sangeo/internal/problem"
)

const probeName = "probe"

// The prober's allowances, in inputs.
const (
	againstRight   = 16
	againstLeaks   = 60 // a leak shows on only some of the inputs that could show it
	againstRival   = 2
	drawsForRight  = 3000
	drawsForRivals = 120
	leakingSeries  = 4
)

// A contrast is another reading, and how many more inputs should tell it from the one on trial.
type contrast struct {
	reading problem.Reading
	wanted  int
}

// probe runs the program on fresh inputs that separate a reading from the right rules, from the
// other explanations that fit, and from itself with one misreading more or less.
func (inv *investigation) probe(ctx context.Context, reading problem.Reading, fitting []problem.Reading) error {
	contrasts := []contrast{{nil, againstRight}}
	if inv.hasState(reading) {
		contrasts[0].wanted = againstLeaks
	}
	for _, rival := range inv.rivals(reading, fitting) {
		contrasts = append(contrasts, contrast{rival, againstRival})
	}
	keepGoing := func(*Trial) bool { return true }
	if err := inv.runNew(ctx, inv.separating(reading, contrasts), keepGoing); err != nil || !inv.hasState(reading) {
		return err
	}
	return inv.runNew(ctx, inv.casesAlone(), keepGoing)
}

func (inv *investigation) rivals(reading problem.Reading, fitting []problem.Reading) []problem.Reading {
	rivals := slices.DeleteFunc(slices.Clone(fitting), func(other problem.Reading) bool { return idsOf(other) == idsOf(reading) })
	if len(reading) > 1 {
		return append(rivals, reading[:1], reading[1:])
	}
	for _, id := range inv.problem.MisreadingIDs() {
		if !reading.Has(id) {
			rivals = append(rivals, problem.Reading{reading[0], {ID: id}})
		}
	}
	return rivals
}

func (inv *investigation) separating(reading problem.Reading, contrasts []contrast) []problem.Case {
	var cases []problem.Case
	chosen, draws, mostDraws := map[string]bool{}, 0, drawsForRight
	if !slices.ContainsFunc(inv.trials, func(trial *Trial) bool { return trial.failed() && !trial.Instance.IsDoubtful() }) {
		mostDraws = drawsForRivals // no shape makes an input like those that failed
	}
	for instance := range inv.freshInstances() {
		if draws++; draws > drawsForRivals {
			contrasts = contrasts[:1]
		}
		if draws > mostDraws || !slices.ContainsFunc(contrasts, func(c contrast) bool { return c.wanted > 0 }) {
			break
		}
		input := instance.String()
		if chosen[input] || inv.byInput[input] != nil {
			continue
		}
		prediction := instance.Play(reading, nil)
		for i := range contrasts {
			if c := &contrasts[i]; c.wanted > 0 && prediction.Differs(instance.Play(c.reading, nil)) {
				c.wanted--
				chosen[input] = true
			}
		}
		if chosen[input] {
			cases = append(cases, problem.Case{Name: probeName, Instance: instance})
		}
	}
	return cases
}

// freshInstances mixes all the light shapes. No shape makes an input that the judge may not test,
// so those come from the neighbours of ones that failed.
func (inv *investigation) freshInstances() iter.Seq[*problem.Instance] {
	return func(yield func(*problem.Instance) bool) {
		for _, neighbour := range inv.doubtfulNeighbours() {
			if !yield(neighbour) {
				return
			}
		}
		for index := len(inv.probed) * drawsForRight; ; index++ {
			if drawn, err := inv.lightCase(probeStreams, index); err != nil || !yield(drawn.Instance) {
				return
			}
		}
	}
}

func (inv *investigation) doubtfulNeighbours() []*problem.Instance {
	var neighbours []*problem.Instance
	for _, trial := range inv.trials {
		if !trial.failed() || !trial.Instance.IsDoubtful() {
			continue
		}
		for smaller := range trial.Instance.Smaller() {
			if smaller.IsDoubtful() && smaller.IsValid() && len(neighbours) < againstRight {
				neighbours = append(neighbours, smaller)
			}
		}
	}
	return neighbours
}

// casesAlone splits series that failed. State leaks only if their cases pass one by one.
func (inv *investigation) casesAlone() []problem.Case {
	var cases []problem.Case
	split := 0
	for _, trial := range inv.trials {
		if alone := trial.Instance.Cases(); trial.failed() && len(alone) > 1 && split < leakingSeries {
			split++
			for _, instance := range alone {
				cases = append(cases, problem.Case{Instance: instance})
			}
		}
	}
	return cases
}
