package logdiff

import (
	"slices"

	"sangeo/internal/text"
)

// judgeLoosely gives a log that keeps no rhythm another chance to agree.
func (s subject) judgeLoosely(f *fitter) (finding Finding, agrees bool) {
	if s.answer.isWrong() || s.options.isTimed() {
		return finding, false
	}
	if finding, agrees = s.inOrder(f); agrees {
		return finding, true
	}
	for _, form := range f.forms {
		for _, timing := range f.timings(clock{shifts: []int{0}}, 0) {
			t := track{lens: lens{form, 0, 1}, shots: []shot{{s.boards[0], 0, 1}}, phase: timing.phase}
			if count := s.everyStep(&t); form.cost <= common && count > 0 {
				return Finding{
					Boards: count, Reached: f.lastStep(), Complete: true, Reading: []Use{t.use()}, Notes: []text.Message{noteHalfMade.With()},
				}, true
			}
		}
	}
	return Finding{}, false
}

// everyStep allows for a print inside a step's work, such as one after each piece's move. Every step
// must be there, with only half-made boards between. It counts the whole ones, or returns 0.
func (s subject) everyStep(t *track) (count int) {
	step := 1
	for _, board := range s.boards {
		m := s.truth.at(step, t.phase)
		if m == nil {
			break
		}
		if ok, telling := t.agrees(s.truth.scene, board, m); ok && telling {
			step++
		} else if t.lens.likeness(board, m) < weakLikeness {
			return 0
		}
	}
	if step <= s.truth.lastStep() || s.truth.cut || step <= 2 {
		return 0
	}
	return step - 1
}

// inOrder allows for a print that comes and goes, such as one at each collision. The boards must be
// true states in order, and the answer or the last board must show a right run.
func (s subject) inOrder(f *fitter) (finding Finding, agrees bool) {
	strict, step := f.strict(), 0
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
