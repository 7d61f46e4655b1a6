package logdiff

import (
	"math"
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/logdiff/boards"
	"sangeo/internal/text"
)

// A form is one way in which right programs write a layer.
type form struct {
	layer int
	id    string
	name  text.Entry
	cost  int // how much it assumes; see the constants

	// want says what belongs in a cell. Values from least to most mean something; others are blank.
	want        func(m *moment, at int) (int, rule)
	least, most int

	list *listing // nil where a cell takes one value
}

const (
	plain    = 0 // as the statement has it
	common   = 1
	unusual  = 2
	doubtful = 4 // a common bug prints the same, for a while
)

// A rule says how a wanted value binds a cell.
type rule int

const (
	exactly rule = iota
	blank
	either // the value or a blank
	anything
	filled // 1, or a sign of the program's own
)

func (f *form) isBlank(value int) bool {
	return value == boards.None || boards.IsNumber(value) && (value < f.least || value > f.most)
}

// accepts also reports whether the match shows anything: most of a board is blank under any form.
func (f *form) accepts(value, wanted int, how rule) (ok, telling bool) {
	switch {
	case how == filled:
		return value == 1 || value == boards.Symbol, true
	case how == anything, value == boards.Symbol && f.id != "present":
		return true, false
	case how == blank:
		return f.isBlank(value), false
	case how == either || f.isBlank(wanted):
		return value == wanted || f.isBlank(value), false
	}
	return value == wanted, true
}

// formsOf lists the forms of every layer that changes with the steps.
func formsOf(r *run) (forms []*form) {
	for layer, about := range r.scene.Layers {
		var made []form
		switch about.Role {
		case frame.Piece:
			made = pieceForms(layer, about, slices.Max(r.start().Layers[layer]))
		case frame.Facing:
			made = facingForms(layer, r.scene.Directions)
		case frame.Owner:
			made = ownerForms(layer)
		case frame.Timer:
			made = timerForms(layer)
		case frame.Crowd:
			made = crowdForms(layer, r.scene.Directions)
		case frame.Mark:
			made = []form{presence(layer, plain)}
		case frame.Count, frame.Ground:
			made = []form{shifted(layer, 0, "plain", formPlain, plain)}
		}
		for i := range made {
			made[i].layer = layer
			forms = append(forms, &made[i])
		}
	}
	return forms
}

// shifted is the layer's own numbers, plus a constant.
func shifted(layer, shift int, id string, name text.Entry, cost int) form {
	return form{id: id, name: name, cost: cost, least: 1, most: math.MaxInt, want: func(m *moment, at int) (int, rule) {
		if value := m.Layers[layer][at]; value != 0 {
			return value + shift, exactly
		}
		return 0, blank
	}}
}

func presence(layer, cost int) form {
	return form{id: "present", name: formPresent, cost: cost, least: 1, most: math.MaxInt, want: func(m *moment, at int) (int, rule) {
		if m.Layers[layer][at] != 0 {
			return 1, filled
		}
		return 0, blank
	}}
}

func pieceForms(layer int, about frame.Layer, highest int) []form {
	if about.Symbol != "" {
		return []form{presence(layer, plain)}
	}
	fromOne, fromZero := shifted(layer, 0, "plain", formFromOne, plain), shifted(layer, -1, "from-0", formFromZero, common)
	fromZero.least = 0
	// Programs that keep the lowest number in a cell start from a large one.
	fromOne.most, fromZero.most = max(2*highest, 98), max(2*highest, 98)
	return []form{fromOne, fromZero}
}

func facingForms(layer int, directions []grid.Point) []form {
	facing := func(id string, name text.Entry, cost int, left rule, write func(direction int) int) form {
		return form{id: id, name: name, cost: cost, least: 1, most: math.MaxInt, want: func(m *moment, at int) (int, rule) {
			if direction := m.Layers[layer][at]; direction != 0 {
				return write(direction), exactly
			} else if m.trails[layer][at].value != 0 {
				return 0, left
			}
			return 0, blank
		}}
	}
	fromOne, fromZero := func(direction int) int { return direction }, func(direction int) int { return direction - 1 }
	return []form{
		facing("plain", formFromOne, plain, blank, fromOne),
		facing("from-0", formFromZero, common, blank, fromZero),
		facing("arrows", formArrows, common, blank, func(direction int) int { return boards.Arrow(directions[direction-1]) }),
		facing("stale", formStale, unusual+1, anything, fromOne),
		facing("from-0-stale", formStaleFromZero, unusual+1, anything, fromZero),
	}
}

func ownerForms(layer int) (forms []form) {
	owner := func(id string, name text.Entry, cost, shift int, spent rule) form {
		return form{id: id, name: name, cost: cost, least: 1, most: math.MaxInt, want: func(m *moment, at int) (int, rule) {
			switch last := int(m.trails[layer][at].value); {
			case m.Layers[layer][at] != 0:
				return last + shift, exactly
			case last != 0:
				return last + shift, spent
			}
			return 0, blank
		}}
	}
	return []form{
		owner("plain", formFromOne, plain, 0, blank),
		owner("stale", formStale, common, 0, exactly),
		owner("lingering", formLingering, doubtful, 0, either),
		owner("from-0", formFromZero, common, -1, blank),
		owner("from-0-stale", formStaleFromZero, unusual, -1, either),
	}
}
