package departure

import (
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

func (v *verdict) describe(departing []result) *Departure {
	r := departing[0]
	seen := r.failure
	m := seen.moment
	d := &Departure{Step: m.Step, Phase: r.phase, Layer: r.quantity.id, Name: r.name, Actual: seen.board.cells, Listed: r.listed && r.takes != one && !r.isRough()}
	if v.scene.Backtracks {
		d.Branch = m.Path
	} else if !IsSearch(v.scene) {
		d.Step = seen.step
	}
	d.Surplus = seen.step > v.subject.lastStep()
	if !r.lone {
		d.Rows, d.Columns = m.Rows, m.Columns
	}
	if !isPrint(r.variable) {
		d.Variable, d.MayBeLate = r.code(), v.mayBeLate(r)
	}
	for _, other := range slices.Backward(departing) {
		if isPrint(other.variable) && other.failure.step == seen.step && other.layer == r.layer {
			d.LogLine = other.failure.time
		}
	}
	d.Expected = r.expected(seen)
	if r.takes == tally {
		d.Expected, d.Actual = r.asCounts(d.Expected, m), r.asCounts(d.Actual, m)
	}
	for _, cell := range seen.wrong {
		difference := Difference{Point: grid.PointAt(cell, m.Columns), Expected: d.Expected[cell], Actual: d.Actual[cell]}
		if r.lone && r.layer >= 0 {
			difference.Point = m.Cell(slices.Index(m.Layers[r.layer], 1))
		}
		difference.Unreached = r.role == frame.Arrival && m.Layers[r.layer][cell] == frame.NotReached
		d.Cells = append(d.Cells, difference)
	}
	step := seen.step
	if r.role == frame.Arrival {
		d.keepEarliest(r, m)
		step = d.Step
	}
	d.Events = v.eventsUpTo(v.subject.input.Cases()[v.caseOf(seen.step)-1], step, d)
	return d
}

// expected is the program's board with the wrong cells put right, in its own convention.
func (r result) expected(seen *sighting) [][]int {
	cells, wants := slices.Clone(seen.board.cells), r.wants(seen.moment)
	var blank []int
	for cell, w := range wants {
		if w.rule == exactly && len(w.values) == 0 && !slices.Contains(seen.wrong, cell) {
			blank = cells[cell]
			break
		} else if (r.takes == one || r.takes == length) && r.blank(0, seen.moment) != 0 {
			blank = []int{0}
		}
	}
	for _, cell := range seen.wrong {
		if cells[cell] = wants[cell].values; len(cells[cell]) == 0 || wants[cell].rule == orBlank && r.stale {
			cells[cell] = blank
		}
	}
	return cells
}

// asCounts turns lists of directions back into a count for each.
func (r result) asCounts(cells [][]int, m *moment) (counts [][]int) {
	for i, ways := range cells {
		counts = append(counts, make([]int, r.skip+len(m.scene.Directions)))
		for _, way := range ways {
			counts[i][r.skip+way-1]++
		}
	}
	return counts
}

// keepEarliest dates a search's departure. Its later cells only follow from the first.
func (d *Departure) keepEarliest(r result, m *moment) {
	stepOf := func(cell Difference) int {
		step := m.Step
		if !cell.Unreached {
			step = m.Layers[r.layer][cell.Index(m.Columns)]
		}
		if !r.isRough() && len(cell.Actual) == 1 && r.blank(cell.Actual[0], m) == 0 && (cell.Unreached || cell.Actual[0]-r.shift < step) {
			step = cell.Actual[0] - r.shift
		}
		return step
	}
	d.Step = stepOf(slices.MinFunc(d.Cells, func(a, b Difference) int { return stepOf(a) - stepOf(b) }))
	d.Cells = slices.DeleteFunc(d.Cells, func(cell Difference) bool { return stepOf(cell) > d.Step })
}

// ShownEvents is how many of a departure's events a short report tells.
const ShownEvents = 8

// eventsUpTo gathers the step's events as far as the departure. The first ShownEvents of them are in
// order of time, and leave out none about the departing cells for the sake of another.
func (v *verdict) eventsUpTo(input *problem.Instance, step int, d *Departure) (events []frame.Event) {
	var ending []frame.Event
	eachFrame(v.scene, input, nil, func(at int, f *frame.Frame) bool {
		if at == step && (f.Phase <= d.Phase || events == nil) {
			events = append(events, f.Events...)
		}
		ending = f.Events[max(0, len(f.Events)-1):]
		return at <= step
	})
	if d.Surplus {
		return ending
	}
	isNear := func(event frame.Event) bool {
		return slices.ContainsFunc(d.Cells, func(cell Difference) bool { return slices.Contains(event.Cells, cell.Point) })
	}
	room := ShownEvents // for the others
	for _, event := range events {
		room -= toInt(isNear(event))
	}
	var first, rest []frame.Event
	for _, event := range events {
		if near := isNear(event); near || room > 0 {
			first, room = append(first, event), room-toInt(!near)
		} else {
			rest = append(rest, event)
		}
	}
	return append(first, rest...)
}
