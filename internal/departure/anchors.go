package departure

import (
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/frame"
)

// Without a step that it gets right, a variable is known by the start, by its pieces, by its name or by the answer.

// leavesStart reports whether a variable holds the start when the loop begins, and something else
// when its first turn ends.
func (x *matcher) leavesStart(c *match) bool {
	return x.holdsStart(c) && x.mostly(func(lesson *run) bool { return c.filled(lesson.at(0, 0)) > 0 }) &&
		x.ever(func(lesson *run) bool { return !c.showsStartAt(lesson, c.sites[0], 1-c.offset) })
}

func (x *matcher) holdsStart(c *match) bool {
	return x.never(func(lesson *run) bool { return !c.showsStart(lesson) })
}

// startsEmpty reports whether a form is of numbered pieces that only the steps put on the board.
func (x *matcher) startsEmpty(f *form) bool {
	return f.role == frame.Piece && !f.lone && !f.isRough() && x.inLoop != nil && x.never(func(lesson *run) bool { return f.filled(lesson.at(0, 0)) > 0 })
}

// misplaces reports whether such a board always fails by holding the right pieces in the wrong cells.
func (x *matcher) misplaces(c *match) bool {
	return x.startsEmpty(c.form) && !slices.ContainsFunc(c.lessons, func(p progress) bool {
		if p.failure == nil {
			return false
		}
		var wanted, held []int
		for _, cell := range p.failure.wrong {
			wanted, held = append(wanted, c.wants(p.failure.moment)[cell].values...), append(held, p.failure.board.cells[cell]...)
		}
		held = slices.DeleteFunc(held, func(value int) bool { return c.blank(value, p.failure.moment) != 0 })
		return wanted == nil || !slices.Equal(slices.Sorted(slices.Values(wanted)), slices.Sorted(slices.Values(held)))
	})
}

// isNamed reports whether a lone number is named for a value, and holds its start, which is not 0.
func (x *matcher) isNamed(v *viewer, f *form) bool {
	return f.layer < 0 && strings.Contains(strings.ToLower(v.code()), f.quantity.id) &&
		x.lessons[0].at(0, 0).Values[f.field] != 0 && x.holdsStart(&match{viewer: v, form: f})
}

// isAnswer reports whether a lone number changes in the loop, and leaves it as what the program prints.
func (x *matcher) isAnswer(v *viewer, f *form, s profile) bool {
	return f.isOutput && slices.ContainsFunc(slices.Concat(s.classes...), func(at site) bool { return slices.Contains(x.inLoop, at) }) &&
		x.mostly(func(lesson *run) bool { return lesson.answer != "" && lesson.answer != "0" }) &&
		x.never(func(lesson *run) bool {
			isOtherAt := func(time int) bool {
				held := v.boardAt(lesson, time, lesson.lastMoment()).cells
				return held == nil || len(held[0]) == 0 || strconv.Itoa(held[0][0]) != lesson.answer
			}
			end := 0 // of the loop
			for _, at := range x.inLoop {
				if visits := lesson.visits[at]; visits != nil {
					end = max(end, visits[len(visits)-1].time)
				}
			}
			isSeenToEnd := len(lesson.turns()) < lesson.lastStep()+spareVisits
			return lesson.answer != "" && !lesson.cut && (isOtherAt(len(lesson.places)) || isSeenToEnd && isOtherAt(end))
		})
}

// showsStart reports whether the variable holds the start when the loop over steps begins.
func (c *match) showsStart(r *run) bool { return c.showsStartAt(r, r.head, 1) }

func (c *match) showsStartAt(r *run, at site, visit int) bool {
	time, visited := r.timeOf(at, visit)
	start := r.at(0, 0)
	return visited && start != nil && (&match{form: c.form, blanks: anyBlank}).fits(c.boardAt(r, time, start), start)
}
