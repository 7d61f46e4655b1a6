package babyshark

import (
	"slices"

	"sangeo/internal/grid"
)

// A search is what the latest breadth-first search from the shark has found.
type search struct {
	found []grid.Point
	steps grid.Board[int] // the cells of the shortest walk, both ends included; 0 if none was found
}

func newSearch(size int) search { return search{steps: grid.New[int](size, size)} }

// reachable yields the cells that the shark can walk to, the nearest first, each with its seconds.
func (s *sea) reachable(yield func(cell grid.Point, seconds int) bool) {
	for _, cell := range s.found {
		s.steps.Set(cell, 0)
	}
	s.found = append(s.found[:0], s.shark)
	s.steps.Set(s.shark, 1)
	for i := 0; i < len(s.found); i++ {
		cell := s.found[i]
		if !yield(cell, s.steps.At(cell)-1) {
			return
		}
		for _, side := range s.rules.sides {
			if next := cell.Plus(side); s.fish.Has(next) && s.steps.At(next) == 0 && s.isOpen(next) {
				s.steps.Set(next, s.steps.At(cell)+1)
				s.found = append(s.found, next)
			}
		}
	}
}

func (s *sea) isOpen(cell grid.Point) bool {
	return s.rules.passes(s.fish.At(cell), s.size) || s.isFood(cell)
}

// pathTo returns a shortest walk to a cell that was found.
func (s *search) pathTo(cell grid.Point) []grid.Point {
	path := []grid.Point{cell}
	for left := s.steps.At(cell) - 1; left > 0; left-- {
		for before, steps := range s.steps.Neighbours(path[len(path)-1]) {
			if steps == left {
				path = append(path, before)
				break
			}
		}
	}
	slices.Reverse(path)
	return path
}

// walledOff lists the food that the shark cannot reach.
func (s *sea) walledOff() (cells []grid.Point) {
	reached := grid.New[bool](s.fish.Rows, s.fish.Columns)
	for cell := range s.reachable {
		reached.Set(cell, true)
	}
	for cell, isReached := range reached.All() {
		if !isReached && s.isFood(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}
