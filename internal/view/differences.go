package view

import (
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/text"
)

// differences lists the cells that two frames show differently, row by row. It compares only the
// layers and the cells that both hold.
func (s *scene) differences(right, wrong *frame.Frame) (cells []grid.Point) {
	if right.Window == (frame.Window{}) && wrong.Window == right.Window && (right.Rows != wrong.Rows || right.Columns != wrong.Columns) {
		return []grid.Point{{}}
	}
	var fork []grid.Point
	for order := 0; fork == nil && order < min(len(right.Path), len(wrong.Path)); order++ {
		if a, b := right.Path[order], wrong.Path[order]; a != b && s.routesCount(right, wrong) {
			fork = []grid.Point{a, b}
		}
	}
	changesAt := s.compare(right, wrong)
	for index := range right.Rows * right.Columns {
		if cell := right.Cell(index); changesAt(cell) != nil || slices.Contains(fork, cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// A change is what one layer holds in one cell of two frames.
type change struct {
	layer        role
	right, wrong []int
}

// compare returns a function that lists how a cell differs.
func (s *scene) compare(right, wrong *frame.Frame) func(grid.Point) []change {
	var compared []int
	for i, layer := range s.layers {
		l := layer.common()
		same := right.Step == wrong.Step && right.Window == wrong.Window && slices.Equal(right.Layers[l.index], wrong.Layers[l.index])
		if !same && right.Knows(l.index) && wrong.Knows(l.index) && (l.Role != frame.Piece || s.routesCount(right, wrong)) {
			compared = append(compared, i)
		}
	}
	if compared == nil {
		return func(grid.Point) []change { return nil }
	}
	inRight, inWrong := s.read(right), s.read(wrong)
	return func(cell grid.Point) (changes []change) {
		here, _ := right.Index(cell)
		there, held := wrong.Index(cell)
		if !held {
			return nil
		}
		for _, i := range compared {
			if a, b := inRight[i](here), inWrong[i](there); !slices.Equal(a, b) {
				changes = append(changes, change{s.layers[i], a, b})
			}
		}
		return changes
	}
}

// routesCount reports whether it means something that two routes differ. It does not if one frame
// has no route, or if both are fastest routes through the same arrival times.
func (s *scene) routesCount(right, wrong *frame.Frame) bool {
	if right.Survey || wrong.Survey {
		return false
	}
	if i := s.find(frame.Arrival); i != none {
		index := s.layers[i].common().index
		return !slices.Equal(right.Layers[index], wrong.Layers[index])
	}
	return true
}

func valuesDiffer(right, wrong *frame.Frame) bool {
	return len(wrong.Values) > 0 && !slices.Equal(right.Values, wrong.Values)
}

// differencesInWords says how the values and the first few differing cells differ.
func (r *Run) differencesInWords(right, wrong *frame.Frame) (lines []text.Message) {
	const mostTold = 4
	told := func(name text.Entry, right, wrong any) text.Message {
		if r.recording != nil {
			return msgRecordedChange.With("layer", name, "right", right, "wrong", wrong, "title", r.recording.Title)
		}
		return msgChange.With("layer", name, "right", right, "wrong", wrong)
	}
	for i, value := range wrong.Values {
		if value != right.Values[i] {
			lines = append(lines, told(r.scene.Values[i].Name, right.Values[i], value))
		}
	}
	cells, changesAt := r.scene.differences(right, wrong), r.scene.compare(right, wrong)
	for _, cell := range cells[:min(len(cells), mostTold)] {
		var changes []text.Message
		for _, c := range changesAt(cell) {
			changes = append(changes, told(c.layer.common().Name, describe(c.layer, c.right), describe(c.layer, c.wrong)))
		}
		if changes == nil {
			changes = append(changes, msgRoutesFork.With())
		}
		lines = append(lines, msgCellChanges.With("cell", cell.Label(r.scene.Origin), "changes", changes))
	}
	if len(cells) > mostTold {
		lines = append(lines, msgMoreCells.With("count", len(cells)-mostTold))
	}
	return lines
}

var (
	msgCellChanges    = text.Entry{EN: "{cell}: {changes}", KO: "{cell}: {changes}"}
	msgChange         = text.Entry{EN: "{layer} {right} (misread: {wrong})", KO: "{layer} {right} (오해하면 {wrong})"}
	msgRecordedChange = text.Entry{EN: "{layer} {right} ({title}: {wrong})", KO: "{layer} {right} ({title}: {wrong})"}
	msgRoutesFork     = text.Entry{EN: "the routes fork here", KO: "여기서 경로가 갈립니다"}
	msgMoreCells      = text.Entry{EN: "and {count} more {count:cell|cells}", KO: "그 밖에 {count}칸"}
)
