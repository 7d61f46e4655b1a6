package logdiff

import (
	"maps"
	"math"
	"slices"

	"sangeo/internal/problem"
)

func (s subject) fitter(r *run) *fitter {
	forms := slices.DeleteFunc(formsOf(r), func(f *form) bool { return s.options.Exact && f.cost >= doubtful })
	return &fitter{run: r, boards: s.boards, counter: s.counter, counts: countsSteps(s.counter), forms: forms, options: s.options, answer: s.answer}
}

// judgeSteps compares a log that follows a simulation step by step.
func (s subject) judgeSteps() (finding Finding, fits bool) {
	f := s.fitter(s.truth)
	chosen := f.bestPlan(math.Inf(-1))
	first := firstDeparture(chosen.trusted)
	isClean := first == nil && chosen.unread == 0 && !s.answer.isWrong()
	mayHideBug := func(t *track) bool { return t.form.cost >= unusual || t.phase != f.lastPhase() }
	if !isClean || slices.ContainsFunc(chosen.trusted, mayHideBug) {
		other, ids := s.misreadPlan(f, chosen)
		switch witness := firstDeparture(other.trusted); {
		case witness == nil:
		case isClean && s.cost(other) >= s.cost(chosen):
		case first == nil && chosen.trusted != nil && s.answer.isRight() && s.cost(other) > s.cost(chosen)+common: // too far-fetched to accuse
		case isClean && !s.options.Exact:
			finding.Notes = append(finding.Notes, noteAmbiguous.With("id", ids[0]))
		case first == nil || first.proofs == 0 || !sameLayers(chosen, other) || s.cost(other) < s.cost(chosen):
			chosen, first, finding.Misreadings = other, witness, ids
		default:
			finding.Misreadings = ids
		}
	}
	trusted := chosen.trusted
	if (first != nil || trusted == nil) && finding.Misreadings == nil {
		if loose, agrees := s.judgeLoosely(f); agrees {
			return loose, true
		}
	}
	s.describe(&finding, chosen, trusted, first)
	return finding, trusted != nil
}

// sameLayers reports whether two plans take the same boards for the same layers.
func sameLayers(a, b plan) bool {
	layers := func(p plan) map[[2]int]int {
		found := map[[2]int]int{}
		for _, t := range p.trusted {
			for _, shot := range t.shots {
				if shot.index >= max(len(a.opening), len(b.opening)) {
					found[[2]int{shot.index, t.part}] = t.layer
				}
			}
		}
		return found
	}
	return a.unread == b.unread && maps.Equal(layers(a), layers(b))
}

// cost is how much a plan assumes. A board that lags behind its heading, or behind another board,
// is as good as one from the middle of a step.
func (s subject) cost(p plan) (cost int) {
	isCurrent := func(t *track) bool { return t.shift == 0 && t.phase == s.truth.lastPhase() }
	for _, t := range p.trusted {
		cost += t.cost(s.truth)
		if t.shift < 0 && (countsSteps(s.counter) && s.counter[t.shots[0].index] > 0 || slices.ContainsFunc(p.trusted, isCurrent)) {
			cost += common
		}
	}
	return cost
}

// misreadPlan looks for a known misreading under which the log agrees better than it does with the
// truth. Such a run shows how the boards are meant, where the first steps alone cannot: a trail that
// is one too weak looks like a convention until it lets a piece through. The plan that it returns
// is scored against the truth, and is empty if there is none.
func (s subject) misreadPlan(truth *fitter, rival plan) (best plan, ids []string) {
	lastStep := len(s.boards) + 1
	for _, t := range rival.tracks() {
		lastStep = max(lastStep, t.shots[len(t.shots)-1].step+1)
	}
	best.score = rival.score + costOfForm/10
	for _, reading := range misreadings(s.problem) {
		if !s.answer.allows(s.instance.Play(reading, nil)) {
			continue
		}
		f := s.fitter(record(s.truth.scene, s.instance, reading, lastStep))
		f.exact = true
		tried := f.bestPlan(best.score)
		if tried.score < best.score-1e-9 || tried.trusted == nil || firstDeparture(tried.trusted) != nil || tried.unread > min(rival.unread, len(tried.trusted)) {
			continue
		}
		if tried.score > best.score+1e-9 || ids == nil {
			best, ids = tried, nil
		}
		ids = withID(ids, reading)
	}
	for i := range best.slots {
		best.slots[i].tracks = slices.DeleteFunc(best.slots[i].tracks, func(t track) bool { return t.departs })
	}
	return best.on(truth), ids
}

func withID(ids []string, reading problem.Reading) []string {
	if slices.Contains(ids, reading[0].ID) {
		return ids
	}
	return append(ids, reading[0].ID)
}
