package departure

import (
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
)

// frames returns the program's own run in the rules' terms, for as many steps as the rules take.
func (v *verdict) frames() (frames []*frame.Frame) {
	const mostCells = 500_000
	if IsSearch(v.scene) {
		return v.searchFrames()
	}
	cells := 0
	for step := range v.subject.steps {
		for phase, about := range v.scene.Phases {
			m := v.subject.at(step, phase)
			if about.Hidden || m.step != step || m.Phase != phase || m.Aside || cells > mostCells {
				continue
			}
			own := &frame.Frame{Step: m.Step, Phase: phase, Rows: m.Rows, Columns: m.Columns, Order: m.Order, Layers: make([][]int, len(m.Layers))}
			for layer := range own.Layers {
				if own.Layers[layer] = v.layerAt(layer, m); own.Layers[layer] == nil {
					own.Unknown = append(own.Unknown, layer)
				}
			}
			if len(own.Unknown) < len(own.Layers) {
				frames, cells = append(frames, own), cells+m.Rows*m.Columns
			}
		}
	}
	return frames
}

// searchFrames shows the program's table of arrivals at every step, as the rules' own frames do.
func (v *verdict) searchFrames() (frames []*frame.Frame) {
	m := v.subject.at(v.finding.Case, 0)
	for _, r := range v.resultsFor(slices.IndexFunc(v.scene.Layers, func(l frame.Layer) bool { return l.Role == frame.Arrival }), m) {
		seen, found := r.look(v.subject, v.finding.Case)
		if !found || seen.board.cells == nil || r.isRough() {
			continue
		}
		own := frame.Frame{Rows: m.Rows, Columns: m.Columns, Layers: make([][]int, len(m.Layers))}
		for layer := range own.Layers {
			if layer != r.layer {
				own.Unknown = append(own.Unknown, layer)
			}
		}
		own.Layers[r.layer] = r.decode(seen.board, m)
		for step := range m.Step + 1 {
			own.Step = step
			frames = append(frames, new(own))
		}
		break
	}
	return frames
}

// layerAt returns a layer as the program held it, or nil if that is not known.
func (v *verdict) layerAt(layer int, m *moment) []int {
	if v.scene.Layers[layer].Role == frame.Things {
		return v.thingsAt(layer, m)
	}
	place := grid.Point{Row: -1, Column: -1}
	for _, r := range v.resultsFor(layer, m) {
		seen, found := r.look(v.subject, m.step)
		switch {
		case !found || seen.board.cells == nil:
		case v.scene.Backtracks && m.step > r.last.step && (r.failure == nil || m.step > r.failure.step): // its branch is unknown
		case r.lone && len(seen.board.cells[0]) == 1:
			*[...]*int{&place.Row, &place.Column}[r.field] = seen.board.cells[0][0] - r.shift
		case r.fits(seen.board, m):
			return m.Layers[layer]
		case m.Step > 0 && !r.ghosts && (r.shape != byPiece || r.failure == nil || r.failure.step >= m.Step):
			return r.decode(seen.board, m)
		}
	}
	if !place.Inside(m.Rows, m.Columns) {
		return nil
	}
	values := make([]int, m.Rows*m.Columns)
	values[place.Index(m.Columns)] = 1
	return values
}

// resultsFor lists the results that show a layer at a moment, the one that departs first.
func (v *verdict) resultsFor(layer int, m *moment) (results []result) {
	all := v.results
	if v.first != nil {
		all = append([]result{*v.first}, all...)
	}
	for _, r := range all {
		if r.layer == layer && (r.phase == m.Phase || m.Step == 0) && (!r.isRough() || r.role != frame.Timer && !r.listed) {
			results = append(results, r)
		}
	}
	return results
}

// decode undoes a form.
func (r result) decode(b board, m *moment) []int {
	values, perCell := slices.Clone(m.Layers[r.layer]), len(m.Layers[r.layer])/len(b.cells)
	for cell, w := range r.wants(m) {
		if ok, _ := r.accepts(b.cells[cell], w, m); ok {
			continue
		}
		own := values[cell*perCell:][:perCell]
		for i := range own {
			own[i] = m.scene.Layers[r.layer].Blank()
		}
		for _, written := range b.cells[cell] {
			switch value, lasting := written-r.shift, m.truth.lasting[r.layer]; {
			case r.blank(written, m) != 0:
			case r.role == frame.Crowd && value <= perCell:
				own[value-1]++
			case r.role == frame.Crowd, r.role == frame.Facing && value > len(m.scene.Directions):
			default:
				own[0] = [...]int{itself: value, laid: max(0, value+lasting-m.Step), expiry: max(0, value-m.Step), age: max(0, lasting-value), presence: 1}[r.shows]
			}
		}
	}
	return values
}

// thingsAt needs one variable that shows every field, since a thing is drawn whole.
func (v *verdict) thingsAt(layer int, m *moment) []int {
	results, agrees := v.resultsFor(layer, m), false
	for _, r := range results {
		if seen, found := r.look(v.subject, m.step); found && m.Step > 0 && !r.fits(seen.board, m) {
			return v.ownThings(r, results, seen)
		} else if found && r.field == 0 {
			agrees = true
		}
	}
	if !agrees {
		return nil
	}
	return append([]int{}, m.Layers[layer]...)
}

func (v *verdict) ownThings(r result, all []result, seen sighting) []int {
	m, changes := seen.moment, v.subject.variables[r.variable]
	fields := make([]result, len(v.scene.Layers[r.layer].Fields))
	for _, other := range all {
		if other.variable == r.variable && other.layout == r.layout && other.takes == r.takes && !other.ghosts {
			fields[other.field] = other
		}
	}
	if seen.board.cells == nil || slices.ContainsFunc(fields, func(field result) bool { return field.match == nil }) {
		return nil
	}
	things := []int{}
	for cell, part := range r.cells(changes[version(changes, seen.time)].value, m) {
		for i := range len(seen.board.cells[cell]) {
			var thing []int
			for _, field := range fields {
				at := field.part.in(part)
				if field.takes == each {
					at = field.inner.in(item(at, i))
				}
				thing = append(thing, at.Number-field.shift)
			}
			if thing[0] > 0 {
				things = frame.AppendThing(things, m.Cell(cell), thing...)
			}
		}
	}
	return things
}
