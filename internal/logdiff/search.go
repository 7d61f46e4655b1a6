package logdiff

import (
	"math"
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/logdiff/boards"
)

// A search is the true arrival table of a case, and the ground that it was made on.
type search struct {
	boards.Size
	layer       int
	arrivals    []int
	ground      []int
	looks       []frame.Look
	start, goal int // cells; goal is -1 if the scene marks none
}

func newSearch(r *run) *search {
	first := r.start()
	s := &search{Size: r.size(), layer: layerWith(r.scene, frame.Arrival), goal: -1}
	s.arrivals = first.Layers[s.layer]
	s.start, s.looks = slices.Index(s.arrivals, 0), make([]frame.Look, len(s.arrivals))
	if layer := layerWith(r.scene, frame.Mark); layer >= 0 {
		s.goal = slices.Index(first.Layers[layer], 1)
	}
	if layer := layerWith(r.scene, frame.Ground); layer >= 0 {
		s.ground = first.Layers[layer]
		for at, tile := range s.ground {
			s.looks[at] = r.scene.Layers[layer].Tiles[tile].Look
		}
	}
	return s
}

// finish is the step that reaches the goal. A search may stop there.
func (s *search) finish() int {
	if s.goal < 0 || s.arrivals[s.goal] == frame.NotReached {
		return math.MaxInt
	}
	return s.arrivals[s.goal]
}

func (s *search) neighbours(at int) (cells []int) {
	for _, step := range [...]grid.Point{{Row: -1}, {Row: 1}, {Column: -1}, {Column: 1}} {
		if next := grid.PointAt(at, s.Columns).Plus(step); next.Inside(s.Rows, s.Columns) {
			cells = append(cells, next.Index(s.Columns))
		}
	}
	return cells
}

func (s *search) isTimed(at int) bool {
	return s.looks[at] == frame.Danger || s.looks[at] == frame.Calm
}

// isEcho recognises the input's own grid, perhaps with the start and the goal drawn on it, or with
// its dangers counting down.
func (s *search) isEcho(board *boards.Board) bool {
	exact, features := true, 0
	for at, tile := range s.ground {
		switch values := board.Cells[at].Values; {
		case len(values) == 1 && values[0] == tile:
			features += min(tile, 1)
		case at == s.start || at == s.goal || s.isTimed(at):
			exact = false
		default:
			return false
		}
	}
	return s.ground != nil && (exact || features > 0)
}

// A strictness says which differences from the true table count.
type strictness int

const (
	partial  strictness = iota // the table may have been printed before the search ended
	finished                   // the search had ended, so it should have come as far as the goal
	lenient                    // only what no right program prints
)

// firstDifference returns the earliest step at which a table is wrong, and the cells.
func (s *search) firstDifference(t *table, how strictness) (step int, cells []int) {
	const longestWait = 2
	horizon := s.horizon(t)
	switch how {
	case finished:
		horizon = max(horizon, s.finish())
	case lenient:
		horizon = min(horizon, s.finish())
	}
	step = math.MaxInt
	for at, printed := range t.times {
		truth, wrongAt := s.arrivals[at], math.MaxInt
		switch {
		case printed == truth || t.untimed && printed != frame.NotReached && truth != frame.NotReached:
		case printed == frame.NotReached:
			if truth < horizon {
				wrongAt = truth
			}
		case t.untimed:
			wrongAt = s.soonestNeighbour(at, horizon)
		case truth == frame.NotReached || printed < truth:
			wrongAt = printed
		// A pruned search leaves late times beyond the goal, and a wait may overwrite its own cell.
		case how != lenient || at == s.goal || truth < s.finish() && (printed > truth+longestWait || !slices.ContainsFunc(s.neighbours(at), s.isTimed)):
			wrongAt = truth
		}
		if wrongAt < step {
			step, cells = wrongAt, nil
		}
		if wrongAt == step && step != math.MaxInt {
			cells = append(cells, at)
		}
	}
	return step, cells
}

// horizon is the step before which the table should be whole. A search that adds a wait in one jump
// writes late times on dangers early, so only open ground tells how far it has come.
func (s *search) horizon(t *table) int {
	horizon := max(t.seconds, 1)
	for at, printed := range t.times {
		if t.untimed && printed != frame.NotReached {
			printed = s.arrivals[at]
		}
		if !s.isTimed(at) {
			horizon = max(horizon, printed)
		}
	}
	return horizon
}

// soonestNeighbour dates a mark on a cell that nothing reaches.
func (s *search) soonestNeighbour(at, otherwise int) int {
	for _, next := range s.neighbours(at) {
		if s.arrivals[next] != frame.NotReached {
			otherwise = min(otherwise, s.arrivals[next])
		}
	}
	return otherwise + 1
}

// affinity says, from 0 to 1, how much a board looks like this search's table.
func (s *search) affinity(board *boards.Board) float64 {
	if s.isEcho(board) {
		return 1
	}
	t := s.read([]*boards.Board{board})
	if t == nil {
		return 0
	}
	_, wrong := s.firstDifference(t, partial)
	avoidsWalls := true
	for at, time := range t.times {
		avoidsWalls = avoidsWalls && (time == frame.NotReached || s.looks[at] != frame.Solid)
	}
	raw := board.Cells[s.start].Values
	startsRight := t.times[s.start] == 0 && (slices.Contains(raw, t.shift) || t.visited)
	signs := s.likeness(t)
	for _, sign := range []bool{wrong == nil, avoidsWalls, startsRight} {
		if sign {
			signs++
		}
	}
	return signs / 4
}

// likeness is the share of a table's marks that are right.
func (s *search) likeness(t *table) float64 {
	right, marks := 0, 0
	for at, printed := range t.times {
		if printed == frame.NotReached {
			continue
		}
		if marks++; printed == s.arrivals[at] || t.untimed && s.arrivals[at] != frame.NotReached {
			right++
		}
	}
	return float64(right) / float64(max(marks, 1))
}
