package departure

import (
	"math"
	"slices"

	"sangeo/internal/departure/prints"
	"sangeo/internal/frame"
	"sangeo/internal/text"
)

// A form is one way in which right programs write a quantity.
type form struct {
	*quantity
	id    string
	label text.Entry

	shows meaning
	shift int  // is added to every number
	stale bool // a value may stay in its cell after it has run out
	// ghosts lets a list keep the pieces that have left the board, marked in some way of its own.
	ghosts bool
	// doubtful marks a form that a common bug also writes, for a while.
	doubtful bool
}

// A meaning is what a form's numbers say.
type meaning int

const (
	itself   meaning = iota
	laid             // the step that laid a trail
	expiry           // the last step in which it counts
	age              // the steps since it was laid
	presence         // only whether there is anything
	number           // only how many there are
)

// isRough reports whether the form may look right while the quantity is wrong.
func (f *form) isRough() bool { return f.shows >= presence }

func (f *form) isExact() bool { return !f.isRough() && !f.ghosts }

// isSecondary reports whether the form shows only a part of a layer.
func (f *form) isSecondary() bool { return f.isRough() || f.isDetail() || f.derived }

// A want is what belongs in one cell.
type want struct {
	values []int
	rule   rule
}

type rule int

const (
	exactly rule = iota // these values; if there are none, a blank
	orBlank
	orLater // a blank, or at least this value
	filled
	anything
)

// isTelling reports whether meeting the want shows anything: most of a board is blank in any form.
func (w want) isTelling() bool { return w.rule == filled || w.rule == exactly && len(w.values) > 0 }

type wantedKey struct {
	*form
	*moment
}

// wants says what belongs in each cell. Early moments are asked for often, so those are kept.
func (f *form) wants(m *moment) []want {
	const mostKept = 150_000 // cells
	t, cells := m.truth, m.Rows*m.Columns
	if wants, known := t.wanted.Load(wantedKey{f, m}); known {
		return wants.([]want)
	}
	if t.wantedSize.Add(int64(cells)) > mostKept {
		t.wanted.Clear()
		t.wantedSize.Store(0)
	}
	if f.lone {
		cells = 1
	}
	wants, values := make([]want, cells), make([]int, 0, cells)
	for cell := range wants {
		start := len(values)
		values = f.at(values, m, cell)
		wants[cell] = f.write(slices.Clip(values[start:]), m, cell)
	}
	t.wanted.Store(wantedKey{f, m}, wants)
	return wants
}

// filled counts the telling cells.
func (f *form) filled(m *moment) (cells int) {
	for _, w := range f.wants(m) {
		cells += toInt(w.isTelling())
	}
	return cells
}

// write turns a cell's true values into the form's own, in place.
func (f *form) write(values []int, m *moment, cell int) want {
	w := want{values: values}
	switch empty := len(values) == 0; {
	case len(values) >= mostInCell, empty && (f.isDetail() || f.lone):
		return want{rule: anything}
	case f.stale && f.role == frame.Count:
		if m.history[f.layer+1][cell] != 0 {
			return want{rule: anything}
		}
	case f.role == frame.Arrival:
		return f.writeArrival(values, m, cell)
	case f.shows == number && !empty:
		return want{values: []int{len(values)}}
	case f.shows == presence && !empty:
		return want{values: []int{1}, rule: filled}
	case empty && f.stale && m.history[f.layer][cell] != 0:
		w = want{values: []int{0}, rule: orBlank}
		if f.role == frame.Owner {
			w.values[0] = m.history[f.layer][cell]
		}
	}
	for i := range w.values {
		switch f.shows {
		case laid:
			w.values[i] = m.history[f.layer][cell] - 1
		case expiry:
			w.values[i] = m.history[f.layer][cell] - 1 + m.truth.lasting[f.layer]
		case age:
			w.values[i] = m.Step - (m.history[f.layer][cell] - 1)
		}
		w.values[i] += f.shift
	}
	return w
}

// writeArrival allows for a search that stops at the goal, whose time is the moment's step.
func (f *form) writeArrival(values []int, m *moment, cell int) want {
	switch stopped := !m.Survey; {
	case len(values) == 0:
		return want{}
	case values[0] == 0, f.shows == presence && stopped:
		return want{rule: anything}
	case f.shows == presence:
		return want{values: []int{1}, rule: filled}
	case stopped && len(m.Path) > 0 && m.Cell(cell) == m.Path[len(m.Path)-1]:
		return want{values: []int{values[0] + f.shift}, rule: orBlank}
	case stopped && values[0] >= m.Step:
		return want{values: []int{values[0] + f.shift}, rule: orLater}
	}
	return want{values: []int{values[0] + f.shift}}
}

// blanks is a set of the ways to write an empty cell, other than leaving it out.
type blanks int

const (
	blankZero blanks = 1 << iota
	blankNegative
	blankLarge
	anyBlank = blankZero | blankNegative | blankLarge
)

// blank says in which way a number stands for nothing, or 0 if the form has a use for it.
func (f *form) blank(value int, m *moment) blanks {
	least, most := 1, math.MaxInt32/4
	switch {
	case f.lone:
		return 0
	case f.role == frame.Arrival:
		most = max(98, 4*m.Rows*m.Columns)
	case f.role == frame.Crowd && !f.isRough():
		least = 1 + f.shift
	case f.role != frame.Timer && !f.isRough():
		most = m.truth.highest[f.layer] + f.shift
		if layer := &m.scene.Layers[f.layer]; layer.Blank() != 0 {
			least = m.truth.lowest[f.layer]
		}
	}
	switch {
	case value > most:
		return blankLarge
	case value >= least:
		return 0
	case value == 0:
		return blankZero
	}
	return blankNegative
}

// accepts reports whether a cell meets a want, and with which blank.
func (f *form) accepts(values []int, w want, m *moment) (ok bool, used blanks) {
	if f.ghosts && len(values) > 0 {
		return w.rule == anything || !slices.ContainsFunc(w.values, func(value int) bool { return !slices.Contains(values, value) }), 0
	}
	if w.rule == anything || slices.Equal(values, w.values) {
		return true, 0
	}
	if len(values) == 1 && values[0] == prints.Sign {
		return f.shows != presence || w.rule == filled, 0
	} else if len(values) == 1 {
		used = f.blank(values[0], m)
	}
	switch empty := len(values) == 0 || used != 0; {
	case w.rule == filled:
		return !empty, 0
	case empty:
		return !w.isTelling(), used
	}
	return w.rule == orLater && len(values) == 1 && values[0] >= w.values[0], 0
}
