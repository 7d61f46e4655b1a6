package logdiff

import (
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/text"
)

func (t *track) use() Use {
	return Use{t.shots[0].Line, t.part, max(t.parts, 1), t.layer, t.phase, t.shots[0].step + t.shift, false, t.id, t.name}
}

// describe fills in a finding from the plan that was chosen. First is nil if the log agrees.
func (s subject) describe(finding *Finding, p plan, trusted []*track, first *track) {
	end := len(s.boards)
	if first != nil {
		end = first.shots[first.agreed].index
		finding.Departure = s.departure(first, trusted)
		if step := first.departsAt(); step > 1 && (first.agreed == 0 || first.reached() < step-1) {
			finding.Notes = append(finding.Notes, noteGap.With())
		}
	}
	agreed, read := map[int]bool{}, map[int]bool{}
	finding.Reached = -1
	for i, opening := range p.opening {
		if opening.score > 0 {
			agreed[i] = true
		} else {
			finding.Notes = append(finding.Notes, noteSkipped.With("line", opening.shots[0].Line))
		}
	}
	for _, t := range trusted {
		finding.Reading = append(finding.Reading, t.use())
		for i, shot := range t.shots {
			if read[shot.index] = true; i < t.agreed && shot.index < end {
				agreed[shot.index], finding.Reached = true, max(finding.Reached, shot.step+t.shift)
			}
		}
	}
	finding.Boards, finding.Complete = len(agreed), finding.Reached == s.truth.lastStep() && !s.truth.cut

	for _, slot := range p.slots {
		if note, needed := s.unreadNote(slot, trusted, read[slot.shots[0].index]); needed {
			finding.Notes = append(finding.Notes, note)
		}
	}
	overruns := func(t *track) bool { return !t.departs && t.agreed < len(t.shots) }
	if first == nil && slices.ContainsFunc(trusted, overruns) {
		finding.Notes = append(finding.Notes, noteOverrun.With("step", s.truth.scene.Step.With("step", s.truth.lastStep())))
	}
}

// unreadNote says what in a slot was not compared, and what it comes close to.
func (s subject) unreadNote(slot slot, trusted []*track, isRead bool) (note text.Message, needed bool) {
	line := slot.shots[0].Line
	for i := range slot.tracks {
		switch t := &slot.tracks[i]; {
		case slices.Contains(trusted, t):
		case t.departs && t.likeness >= weakLikeness:
			layer := s.truth.scene.Layers[t.layer]
			return noteResembles.With("line", t.shots[t.agreed].Line, "layer", layer.Name, "id", layer.ID), true
		case isRead:
			return noteUnreadPart.With("part", t.part+1, "line", line), true
		}
	}
	return noteUnread.With("line", line), !isRead
}

func (s subject) departure(t *track, trusted []*track) *Departure {
	board, m := t.shots[t.agreed].Board, t.moment(s.truth, t.agreed)
	d := &Departure{Size: board.Size, Step: m.Step, Phase: m.Phase, Layer: t.layer, Line: board.Line, Frames: s.truth.frames(m.Step)}
	siblings := slices.DeleteFunc(slices.Clone(trusted), func(other *track) bool {
		return other.shots[0].index != t.shots[0].index || other.moment(s.truth, t.agreed) == nil
	})
	hand := newHand(t, siblings, s.truth)
	for at, cell := range board.Cells {
		d.Printed, d.Expected = append(d.Printed, cell.Text), append(d.Expected, hand.expected(cell, at))
		if ok, _ := t.check(cell, m, at); !ok {
			expected, actual := hand.values(cell, at)
			d.Cells = append(d.Cells, Difference{grid.PointAt(at, board.Columns), expected, actual})
		}
	}
	return d
}

func (r *run) frames(step int) (frames []*frame.Frame) {
	for phase := range r.scene.Phases {
		if m := r.at(step, phase); m != nil {
			frames = append(frames, m.Frame)
		}
	}
	return frames
}
