package logdiff

import (
	"cmp"
	"slices"
)

// How much a board that differs must resemble a layer to be taken for it.
const (
	weakLikeness   = 0.25
	strongLikeness = 0.6
)

// trusted leaves out the tracks that may follow something else than a layer: a scratch array, a
// half-made board, a convention that no form describes. Those must not accuse the program.
func (f *fitter) trusted(p plan) []*track {
	all := p.tracks()
	kept := slices.DeleteFunc(slices.Clone(all), func(t *track) bool { return !f.trusts(t, all) })
	showsSomething := func(t *track) bool { return t.departs || t.earned[t.agreed] > worthOfBlank*float64(t.agreed) }
	if !slices.ContainsFunc(kept, showsSomething) && f.options.Layers == nil {
		return nil
	}
	return kept
}

func (f *fitter) trusts(t *track, all []*track) bool {
	const clearLead = 3 // steps
	switch {
	case !t.departs:
		return t.agreed > 0
	case f.options.Layers != nil, t.proofs > 1:
		return true
	case f.exact:
		return false
	case t.proofs == 0 && t.likeness < weakLikeness && t.earned[t.agreed] < 1: // not even the start agrees
		return false
	}
	isStrong := t.likeness >= strongLikeness || t.proofs > 0 && t.likeness >= weakLikeness
	for _, other := range all {
		if other == t || other.proofs == 0 {
			continue
		}
		lead := other.reached() - t.departsAt()
		isLater := lead > 0 || lead == 0 && other.phase >= t.phase && other.shots[other.agreed-1].index > t.shots[t.agreed].index
		switch {
		case other.layer == t.layer && t.proofs == 0 && isLater && (lead > 0 || !other.departs): // it heals
			return false
		case !isStrong && (lead >= clearLead || !other.departs && lead >= 0 && !f.answer.isWrong()):
			return false
		case t.proofs == 0 && !other.departs && f.answer.isRight():
			return false
		}
	}
	return isStrong || !f.answer.isRight()
}

// reached is the last step at which the track agrees, or -1.
func (t *track) reached() int {
	if t.agreed == 0 {
		return -1
	}
	return t.shots[t.agreed-1].step + t.shift
}

func (t *track) departsAt() int { return t.shots[t.agreed].step + t.shift }

// firstDeparture returns nil if every track agrees.
func firstDeparture(tracks []*track) *track {
	departing := slices.DeleteFunc(slices.Clone(tracks), func(t *track) bool { return !t.departs })
	if len(departing) == 0 {
		return nil
	}
	return slices.MinFunc(departing, func(a, b *track) int {
		return cmp.Or(a.departsAt()-b.departsAt(), a.shots[a.agreed].index-b.shots[b.agreed].index)
	})
}
