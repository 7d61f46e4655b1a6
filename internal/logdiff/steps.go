package logdiff

import (
	"slices"

	"sangeo/internal/problem"
)

func (s subject) fitter(r *run) *fitter {
	forms := slices.DeleteFunc(formsOf(r), func(f *form) bool { return s.options.Exact && f.cost >= doubtful })
	return &fitter{run: r, boards: s.boards, counter: s.log.Counter(s.boards), forms: forms, options: s.options}
}

// judgeSteps compares a log that follows a simulation step by step.
func (s subject) judgeSteps() (finding Finding, fits bool) {
	f := s.fitter(s.truth)
	chosen := f.bestPlan()
	trusted := s.trusted(chosen)
	first := firstDeparture(trusted)

	if first != nil || s.answer.isWrong() || len(trusted) < len(chosen.tracks()) || isDoubtful(trusted) || trusted == nil {
		other, ids := s.misreadPlan(f, chosen)
		switch witness := firstDeparture(other.tracks()); {
		case witness == nil:
		case first == nil && trusted != nil && !s.answer.isWrong() && len(trusted) == len(chosen.tracks()):
			finding.Notes = append(finding.Notes, noteAmbiguous.With(ids[0]))
		case first == nil || first.proofs == 0 || s.cost(other.tracks()) < s.cost(trusted):
			chosen, trusted, first, finding.Misreadings = other, other.tracks(), witness, ids
		default:
			finding.Misreadings = ids
		}
	}
	if (first != nil || trusted == nil) && finding.Misreadings == nil {
		if loose, agrees := s.judgeLoosely(f); agrees {
			return loose, true
		}
	}
	s.describe(&finding, chosen, trusted, first)
	return finding, trusted != nil
}

func isDoubtful(tracks []*track) bool {
	return slices.ContainsFunc(tracks, func(t *track) bool { return t.form.cost >= doubtful })
}

func (s subject) cost(tracks []*track) (cost int) {
	for _, t := range tracks {
		cost += t.cost(s.truth)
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
	best.score = rival.score + costOfForm/2
	for _, reading := range misreadings(s.problem) {
		if !s.answer.allows(s.instance.Play(reading, nil)) {
			continue
		}
		f := s.fitter(record(s.truth.scene, s.instance, reading, lastStep))
		f.exact = true
		tried := f.bestPlan()
		if tried.score < best.score-1e-9 || !explains(tried, rival) {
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

// explains reports whether every track that shows anything agrees to the end, and the plan does not
// owe that to leaving out what its rival could read.
func explains(p, rival plan) bool {
	unread := func(p plan) (count int) {
		for _, s := range p.slots {
			if !slices.ContainsFunc(s.tracks, func(t track) bool { return !t.departs || t.proofs > 0 || t.likeness >= strongLikeness }) {
				count += len(s.shots)
			}
		}
		for _, s := range p.opening {
			if s.tracks == nil {
				count++
			}
		}
		return count
	}
	return unread(p) <= unread(rival) && !slices.ContainsFunc(p.tracks(), func(t *track) bool { return t.departs && t.proofs > 1 })
}

// judgeLoosely allows for prints that keep no rhythm, such as one at each collision: the log agrees
// if its boards are true states in order, and its answer or its last board shows a right run.
func (s subject) judgeLoosely(f *fitter) (finding Finding, agrees bool) {
	if s.answer.isWrong() || s.options.period() > 0 || s.options.Phases != nil || s.options.FirstStep != nil {
		return finding, false
	}
	strict, step := *f, 0
	strict.exact = true
	strict.forms = slices.DeleteFunc(slices.Clone(f.forms), func(f *form) bool { return f.cost > unusual })
	timings := strict.timings(clock{shifts: []int{0}}, 0)
	for index, board := range s.boards {
		var found slot
		for ; step <= f.lastStep(); step++ {
			found = strict.fitSlot([]shot{{board, index, step}}, timings, nil)
			if found.tracks != nil && !slices.ContainsFunc(found.tracks, func(t track) bool { return t.agreed == 0 }) {
				break
			}
		}
		if step > f.lastStep() {
			return finding, false
		}
		for _, t := range found.tracks {
			if t.proofs > 0 && !slices.ContainsFunc(finding.Reading, func(u Use) bool { return u.Layer == t.layer }) {
				finding.Reading = append(finding.Reading, t.use())
			}
		}
	}
	finding.Boards, finding.Reached, finding.Complete = len(s.boards), step, step == f.lastStep() && !f.cut
	finding.Notes = append(finding.Notes, noteIrregular.With())
	return finding, finding.Reading != nil && (s.answer.isRight() || finding.Complete && s.answer.line == 0 && len(s.boards) > step)
}
