package logdiff

import (
	"slices"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/logdiff/boards"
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
			finding.Notes = append(finding.Notes, noteSkipped.With(opening.shots[0].Line))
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
		finding.Notes = append(finding.Notes, noteOverrun.With(s.truth.scene.Step.With(s.truth.lastStep())))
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
			return noteResembles.With(t.shots[t.agreed].Line, layer.Name, layer.ID), true
		case isRead:
			return noteUnreadPart.With(t.part+1, line), true
		}
	}
	return noteUnread.With(line), !isRead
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
			d.Cells = append(d.Cells, Difference{pointAt(at, board.Size), expected, actual})
		}
	}
	return d
}

func pointAt(at int, size boards.Size) frame.Point {
	return frame.Point{Row: at / size.Columns, Column: at % size.Columns}
}

func (r *run) frames(step int) (frames []*frame.Frame) {
	for phase := range r.scene.Phases {
		if m := r.at(step, phase); m != nil {
			frames = append(frames, m.Frame)
		}
	}
	return frames
}

// A hand writes the truth as the learner would have printed it.
type hand struct {
	*track
	parts       []*track // every track of the board
	truth       *run
	empty, full *boards.Cell // examples from the log
}

func newHand(t *track, parts []*track, truth *run) hand {
	h, empties := hand{track: t, parts: parts, truth: truth}, map[*boards.Cell]int{}
	for _, shot := range t.shots[max(t.agreed-1, 0) : t.agreed+1] {
		for _, cell := range shot.Cells {
			if !slices.ContainsFunc(parts, func(part *track) bool { return !part.isBlank(part.value(cell)) }) {
				if empties[cell]++; empties[cell] > empties[h.empty] {
					h.empty = cell
				}
			} else if len(cell.Values) == t.parts || t.list != nil && (h.full == nil || len(cell.Values) > len(h.full.Values)) {
				h.full = cell
			}
		}
	}
	return h
}

// wanted is the value that belongs in one part of a cell.
func (h hand) wanted(part *track, cell *boards.Cell, at int) int {
	m := part.moment(h.truth, h.agreed)
	if ok, _ := part.check(cell, m, at); ok && len(cell.Values) <= part.parts {
		return part.value(cell)
	}
	if wanted, how := part.want(m, at); how != blank && how != anything && (how != either || h.empty == nil) {
		return wanted
	}
	if h.empty == nil {
		return min(part.least-1, 0)
	}
	return part.value(h.empty)
}

func (h hand) crowd(at int) []int {
	return h.list.write(h.moment(h.truth, h.agreed).Layers[h.layer][at*h.list.ways:][:h.list.ways])
}

func (h hand) values(cell *boards.Cell, at int) (expected, actual any) {
	if h.list != nil {
		return numbers(h.crowd(at)), numbers(cell.Values)
	}
	if len(cell.Values) > h.track.parts {
		return number(h.wanted(h.track, cell, at), 0), numbers(cell.Values)
	}
	return number(h.wanted(h.track, cell, at), 0), number(h.value(cell), 0)
}

// number is a value for JSON: a number where one serves, and otherwise its sign.
func number(value, none int) any {
	switch {
	case value == boards.None:
		return none
	case value == boards.Symbol:
		return 1
	case boards.IsNumber(value):
		return value
	}
	return boards.Spell(value)
}

func numbers(values []int) []any {
	list := []any{}
	for _, value := range values {
		if value != boards.None {
			list = append(list, number(value, 0))
		}
	}
	return list
}

func (h hand) expected(cell *boards.Cell, at int) string {
	right, allBlank := true, true
	values := make([]int, h.track.parts)
	copy(values, cell.Values)
	for _, part := range h.parts {
		m := part.moment(h.truth, h.agreed)
		ok, _ := part.check(cell, m, at)
		_, how := part.want(m, at)
		if right, allBlank = right && ok, allBlank && (how == blank || how == anything); h.list == nil {
			if values[part.part] = h.wanted(part, cell, at); values[part.part] == boards.None && len(values) > 1 {
				values[part.part] = 0
			}
		}
	}
	if h.list != nil {
		values = h.crowd(at)
	}
	switch {
	case right:
		return cell.Text
	case allBlank && h.empty != nil:
		return h.empty.Text
	case h.id == "present" && !allBlank && h.full != nil:
		return h.full.Text
	case len(cell.Values) == len(values):
		return cell.With(values)
	case h.full != nil && len(h.full.Values) == len(values):
		return h.full.With(values)
	}
	spelled, separator := make([]string, len(values)), ","
	for i, value := range values {
		spelled[i] = boards.Spell(value)
	}
	if h.full == nil || strings.Contains(h.full.Text, ", ") {
		separator = ", "
	}
	return "[" + strings.Join(spelled, separator) + "]"
}
