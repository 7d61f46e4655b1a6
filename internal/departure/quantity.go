package departure

import (
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/text"
)

// A quantity is one part of the state that a program may keep: a layer, a field of the things in a
// layer, or a lone number.
type quantity struct {
	rank  int // among the scene's quantities
	id    string
	name  text.Entry
	role  frame.Role
	layer int // or -1 for a value beside the board
	field int // of a thing, the index of a value, or 0 for a piece's row and 1 for its column

	lone     bool // it is one number, not a board
	listed   bool // a cell may hold several
	derived  bool // it is a hidden layer, which only sums up another
	isOutput bool // it is a running total, which the rules print in the end
}

// isDetail reports whether the quantity only describes what another quantity places on the board.
func (q *quantity) isDetail() bool { return q.role == frame.Facing || q.listed && q.field > 0 }

func quantitiesOf(scene *frame.Scene) (all []*quantity) {
	add := func(q quantity) {
		q.rank = len(all)
		all = append(all, &q)
	}
	for i, layer := range scene.Layers {
		whole := quantity{id: layer.ID, name: layer.Name, role: layer.Role, layer: i, listed: layer.Role == frame.Crowd, derived: layer.Hidden}
		switch {
		case IsSearch(scene) && layer.Role != frame.Arrival:
		case layer.Role == frame.Things:
			for j, field := range layer.Fields {
				add(quantity{id: layer.ID, name: qualified(layer.Name, field.Name), role: field.Role, layer: i, field: j, listed: true})
			}
		case layer.Role == frame.Piece && layer.Symbol != "":
			add(whole)
			for j, axis := range []text.Entry{nameRow, nameColumn} {
				add(quantity{id: layer.ID, name: qualified(layer.Name, axis), role: frame.Piece, layer: i, field: j, lone: true})
			}
		default:
			add(whole)
		}
	}
	for i, value := range scene.Values {
		add(quantity{id: value.ID, name: value.Name, role: frame.Count, layer: -1, field: i, lone: true})
	}
	return all
}

// IsSearch reports whether a scene's state is one table of arrivals for each case, and not steps.
func IsSearch(scene *frame.Scene) bool {
	return slices.ContainsFunc(scene.Layers, func(layer frame.Layer) bool { return layer.Role == frame.Arrival })
}

// Comparable lists the layers that are looked for.
func Comparable(scene *frame.Scene) []frame.Layer {
	return slices.DeleteFunc(slices.Clone(scene.Layers), func(layer frame.Layer) bool {
		return IsSearch(scene) && layer.Role != frame.Arrival
	})
}

// at appends what a cell holds, in rising order: nothing if it is empty, and a crowd's directions.
func (q *quantity) at(values []int, m *moment, cell int) []int {
	switch {
	case q.layer < 0:
		return append(values, m.Values[q.field])
	case q.lone:
		if index := slices.Index(m.Layers[q.layer], 1); index >= 0 {
			return append(values, [...]int{m.Cell(index).Row, m.Cell(index).Column}[q.field])
		}
	case q.role == frame.Crowd:
		ways := len(m.scene.Directions)
		return appendTally(values, m.Layers[q.layer][cell*ways:][:ways])
	case q.listed:
		start := len(values)
		for _, thing := range m.things[q.layer][cell] {
			values = append(values, thing[q.field])
		}
		slices.Sort(values[start:])
	case m.Layers[q.layer][cell] != m.scene.Layers[q.layer].Blank():
		return append(values, m.Layers[q.layer][cell])
	}
	return values
}

// mostInCell is how many members of a crowd are told apart in one cell.
const mostInCell = 500

// appendTally turns a count for each direction into that many directions, from 1.
func appendTally(values, counts []int) []int {
	for way, count := range counts {
		for range min(count, mostInCell) {
			values = append(values, way+1)
		}
	}
	return values
}

func qualified(whole, part text.Entry) text.Entry {
	return text.Entry{EN: whole.EN + " " + part.EN, KO: whole.KO + " " + part.KO}
}

var (
	nameRow    = text.Entry{EN: "row", KO: "행"}
	nameColumn = text.Entry{EN: "column", KO: "열"}
)
