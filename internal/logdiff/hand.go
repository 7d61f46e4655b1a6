package logdiff

import (
	"slices"
	"strings"

	"sangeo/internal/logdiff/boards"
)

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
