package teenshark

import (
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
)

const (
	size   = 4
	cells  = size * size
	noFish = 0
)

// directions are the input's, less 1.
var directions = [...]grid.Point{grid.Up, grid.UpLeft, grid.Left, grid.DownLeft, grid.Down, grid.DownRight, grid.Right, grid.UpRight}

// A sea is the state on one branch of the search. Assigning it copies all of it.
type sea struct {
	fish   [cells]int     // by cell
	facing [cells + 1]int // by fish

	shark        grid.Point
	sharkFacing  int
	meals, total int
}

func seaOf(in *format.Input) (s sea) {
	for i, fish := range in.Ints("fish") {
		s.fish[i], s.facing[fish] = fish, in.Ints("dir")[i]-1
	}
	return s
}

func (s *sea) values() format.Values {
	var ways []int
	for _, fish := range s.fish {
		ways = append(ways, s.facing[fish]+1)
	}
	return format.Values{"fish": s.fish[:], "dir": ways}
}

func (s *sea) at(cell grid.Point) int { return s.fish[cell.Index(size)] }

func (s *sea) cellOf(fish int) grid.Point { return grid.PointAt(slices.Index(s.fish[:], fish), size) }

// living lists the fish row by row.
func (s *sea) living() []int {
	return slices.DeleteFunc(slices.Clone(s.fish[:]), func(fish int) bool { return fish == noFish })
}

func (s *sea) swap(a, b grid.Point) {
	s.fish[a.Index(size)], s.fish[b.Index(size)] = s.at(b), s.at(a)
}

func (s *sea) eat(cell grid.Point) {
	fish := s.at(cell)
	s.fish[cell.Index(size)] = noFish
	s.shark, s.sharkFacing = cell, s.facing[fish]
	s.meals++
	s.total += fish
}

// fishAhead lists the cells with a fish on the shark's line, the nearest first.
func (s *sea) fishAhead() (found []grid.Point) {
	step := directions[s.sharkFacing]
	for cell := s.shark.Plus(step); cell.Inside(size, size); cell = cell.Plus(step) {
		if s.at(cell) != noFish {
			found = append(found, cell)
		}
	}
	return found
}
