package departure

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"sangeo/internal/record/snapshot"
)

// findSource runs the program again, and watches every statement that changes the departing
// variable, or another from which its board may have been copied.
func (r *Reader) findSource(ctx context.Context, v *verdict) Source {
	first, seen := v.first, v.first.failure
	follow := append([]string{first.variable}, v.copies()...)
	t, err := r.run(ctx, v.subject.truth, r.limits, snapshot.Options{Visits: seen.count + 1, Follow: follow, Sites: r.siteIDs(), Until: []int{seen.site.id}})
	if err != nil {
		return Source{}
	}
	end, found := t.timeOf(seen.site, seen.count)
	if !found || !slices.EqualFunc(first.boardAt(t, end, seen.moment).cells, seen.board.cells, slices.Equal) {
		return Source{}
	}
	w := watch{run: t, result: first, follow: follow}
	for _, other := range v.results { // the phase began when the variable was last known to be right
		if time, found := t.timeOf(other.last.site, other.last.count); found && other.variable == first.variable && other.held > 0 && time < end {
			w.start = max(w.start, time)
		}
	}
	var loop Source
	if w.start == 0 && slices.Contains(r.inLoop, seen.site) { // it was never right, so any of the step may be at fault
		w.start, _ = t.timeOf(r.inLoop[0], seen.step)
		loop = Source{First: t.places[w.start].Line, Last: t.places[end].LastLine}
	}
	d := v.finding.Departure
	var best *write
	for i, cell := range d.Cells {
		index := cell.Index(d.Columns) * toInt(!first.lone)
		if found := w.writeOf(first.variable, index, cell.Expected, end); found != nil && (best == nil || found.time < best.time) {
			best, found.cell = found, i
		}
	}
	if best == nil && loop.First > 0 && loop.First <= loop.Last {
		return loop
	} else if best == nil {
		return w.codeThatRan(end)
	}
	d.Cells[0], d.Cells[best.cell] = d.Cells[best.cell], d.Cells[0]
	at := t.places[best.time]
	return Source{Wrote: at.Line, First: at.Line, Last: at.LastLine}
}

// copies lists the other variables that have held the departing board.
func (v *verdict) copies() (names []string) {
	const most = 3
	seen := v.first.failure
	for _, name := range slices.Sorted(maps.Keys(v.subject.variables)) {
		if changes := v.subject.variables[name]; name != v.first.variable && !isPrint(name) && !v.first.lone && len(names) < most {
			index := version(changes, seen.time)
			if index >= 0 && slices.EqualFunc(v.first.read(changes[index].value, seen.moment).cells, seen.board.cells, slices.Equal) {
				names = append(names, name)
			}
		}
	}
	return names
}

// A watch is a run in which every change to some variables is recorded.
type watch struct {
	run    *run
	result *result
	follow []string
	start  int
}

type write struct{ time, cell int }

func (w watch) cell(variable string, index, cell int) []int {
	if index >= 0 {
		if b := w.result.read(w.run.variables[variable][index].value, w.result.failure.moment); b.cells != nil {
			return b.cells[cell]
		}
	}
	return nil
}

// writeOf finds the statement that gave a cell its wrong value, or nil if the right one was never written.
func (w watch) writeOf(variable string, cell int, expected []int, end int) *write {
	changes := w.run.variables[variable]
	index := version(changes, end)
	actual := w.cell(variable, index, cell)
	for index > 0 && changes[index].time > w.start && slices.Equal(w.cell(variable, index-1, cell), actual) {
		index--
	}
	if index < 0 || changes[index].time <= w.start {
		return nil
	}
	time := changes[index].time
	for _, other := range w.follow {
		if other != variable && slices.Equal(w.cell(other, version(w.run.variables[other], time-1), cell), actual) {
			return w.writeOf(other, cell, expected, time-1) // this statement only copied it
		}
	}
	before := w.cell(variable, index-1, cell)
	isBlank := len(actual) == 0 || len(actual) == 1 && w.result.blank(actual[0], w.result.failure.moment) != 0
	if lacks := isBlank || w.result.listed && len(actual) < len(expected); lacks && (!slices.Equal(before, expected) || w.isWholesale(variable, index)) {
		return nil
	}
	if w.result.failure.moment.scene.Backtracks && w.isWholesale(variable, index) {
		return nil // a call or a return has put another board under the name
	}
	return &write{time: time}
}

// isWholesale reports whether a change replaced several cells, as making a new board does.
func (w watch) isWholesale(variable string, index int) bool {
	if index == 0 {
		return true
	}
	changes, m := w.run.variables[variable], w.result.failure.moment
	before, after := w.result.read(changes[index-1].value, m).cells, w.result.read(changes[index].value, m).cells
	changed := 0
	for cell := range min(len(before), len(after)) {
		changed += toInt(!slices.Equal(before[cell], after[cell]))
	}
	return changed > 1
}

// codeThatRan spans the statements that changed the variable in the phase, within the function that
// changed it most. If none did, it is the statement after which the write was found missing.
func (w watch) codeThatRan(end int) Source {
	var writes []snapshot.Site
	for _, variable := range w.follow {
		for _, c := range w.run.variables[variable] {
			if c.time > w.start && c.time <= end {
				writes = append(writes, w.run.places[c.time])
			}
		}
	}
	if writes == nil {
		writes = w.run.places[end : end+1]
	}
	return spanOfBusiest(writes)
}

// spanOfBusiest spans the sites of the function that has the most of them.
func spanOfBusiest(sites []snapshot.Site) (source Source) {
	counts, busiest := map[string]int{}, ""
	for _, at := range sites {
		if counts[at.Function]++; counts[at.Function] > counts[busiest] {
			busiest = at.Function
		}
	}
	for _, at := range sites {
		if at.Function == busiest {
			source.First, source.Last = min(cmp.Or(source.First, at.Line), at.Line), max(source.Last, at.LastLine)
		}
	}
	return source
}
