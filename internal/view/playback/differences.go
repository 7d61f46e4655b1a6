package playback

import (
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/text"
	"sangeo/internal/view"
)

// differences lists the cells that two frames show differently, row by row. It compares only the
// layers and the cells that both hold.
func differences(s *view.Scene, right, wrong *frame.Frame) (cells []grid.Point) {
	if right.Window == (frame.Window{}) && wrong.Window == right.Window && (right.Rows != wrong.Rows || right.Columns != wrong.Columns) {
		return []grid.Point{{}}
	}
	var fork []grid.Point
	for order := 0; fork == nil && order < min(len(right.Path), len(wrong.Path)); order++ {
		if a, b := right.Path[order], wrong.Path[order]; a != b && routesCount(s, right, wrong) {
			fork = []grid.Point{a, b}
		}
	}
	changesAt := compare(s, right, wrong)
	for index := range right.Rows * right.Columns {
		if cell := right.Cell(index); changesAt(cell) != nil || slices.Contains(fork, cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// A change is what one layer holds in one cell of two frames.
type change struct {
	layer        view.Role
	right, wrong []int
}

// compare returns a function that lists how a cell differs.
func compare(s *view.Scene, right, wrong *frame.Frame) func(grid.Point) []change {
	var compared []int
	for i, layer := range s.Roles {
		l := layer.Common()
		same := right.Step == wrong.Step && right.Window == wrong.Window && slices.Equal(right.Layers[l.Index], wrong.Layers[l.Index])
		if !same && right.Knows(l.Index) && wrong.Knows(l.Index) && (l.Role != frame.Piece || routesCount(s, right, wrong)) {
			compared = append(compared, i)
		}
	}
	if compared == nil {
		return func(grid.Point) []change { return nil }
	}
	inRight, inWrong := s.Read(right), s.Read(wrong)
	return func(cell grid.Point) (changes []change) {
		here, _ := right.Index(cell)
		there, held := wrong.Index(cell)
		if !held {
			return nil
		}
		for _, i := range compared {
			if a, b := inRight[i](here), inWrong[i](there); !slices.Equal(a, b) {
				changes = append(changes, change{s.Roles[i], a, b})
			}
		}
		return changes
	}
}

// routesCount reports whether it means something that two routes differ. It does not if one frame
// has no route, or if both are fastest routes through the same arrival times.
func routesCount(s *view.Scene, right, wrong *frame.Frame) bool {
	if right.Survey || wrong.Survey {
		return false
	}
	for _, layer := range s.Roles {
		if l := layer.Common(); l.Role == frame.Arrival {
			return !slices.Equal(right.Layers[l.Index], wrong.Layers[l.Index])
		}
	}
	return true
}

func valuesDiffer(right, wrong *frame.Frame) bool {
	return len(wrong.Values) > 0 && !slices.Equal(right.Values, wrong.Values)
}

// DifferencesInWords says how the values and the first few differing cells differ.
func (r *Run) DifferencesInWords(right, wrong *frame.Frame) (lines []text.Message) {
	const mostTold = 4
	told := func(name text.Entry, right, wrong any) text.Message {
		if r.Recording != nil {
			return msgRecordedChange.With("layer", name, "right", right, "wrong", wrong, "title", r.Recording.Title)
		}
		return msgChange.With("layer", name, "right", right, "wrong", wrong)
	}
	for i, value := range wrong.Values {
		if value != right.Values[i] {
			lines = append(lines, told(r.Scene.Values[i].Name, right.Values[i], value))
		}
	}
	cells, changesAt := differences(r.Scene, right, wrong), compare(r.Scene, right, wrong)
	for _, cell := range cells[:min(len(cells), mostTold)] {
		var changes []text.Message
		for _, c := range changesAt(cell) {
			changes = append(changes, told(c.layer.Common().Name, view.Describe(c.layer, c.right), view.Describe(c.layer, c.wrong)))
		}
		if changes == nil {
			changes = append(changes, msgRoutesFork.With())
		}
		lines = append(lines, msgCellChanges.With("cell", cell.Label(r.Scene.Origin), "changes", changes))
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
