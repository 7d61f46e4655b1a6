package babyshark

import (
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

const (
	water, sharkMark = 0, 9
	firstSize        = 2
)

// rules are the parts of the statement.
type rules struct {
	startCell int           // what the shark leaves there
	sides     [4]grid.Point // the order of the search, on which the right answer does not depend

	passes, eats func(fish, size int) bool
	nearest      func(*sea) (tied []grid.Point, seconds int)
	choose       func(tied []grid.Point) grid.Point
	worth        func(fish int) (meals int)
	grow         func(*sea)
}

var statement = rules{
	startCell: water,
	sides:     [4]grid.Point{grid.Up, grid.Left, grid.Right, grid.Down},

	passes:  func(fish, size int) bool { return fish <= size },
	eats:    func(fish, size int) bool { return fish < size },
	nearest: (*sea).nearestByWalk,
	choose:  func(tied []grid.Point) grid.Point { return slices.MinFunc(tied, grid.Point.Compare) },
	worth:   func(int) int { return 1 },
	grow:    (*sea).growWhenFull,
}

// A sea is the state of a run.
type sea struct {
	rules rules
	story story

	fish           grid.Board[int]
	shark          grid.Point
	size, meals    int // the meals since it last grew
	eaten, seconds int

	search
}

func play(in *format.Input, r rules, told *problem.Story) problem.Prediction {
	return problem.Prints(hunt(in.Board("board"), r, told).seconds)
}

func hunt(board grid.Board[int], r rules, told *problem.Story) *sea {
	s := &sea{rules: r, story: story{Story: told}, fish: board.Clone(), size: firstSize, search: newSearch(board.Rows)}
	s.shark = grid.PointAt(slices.Index(board.Cells, sharkMark), board.Columns)
	s.fish.Set(s.shark, r.startCell)
	s.story.begins(s)
	for told.GoesOn() {
		tied, seconds := r.nearest(s)
		if len(tied) == 0 {
			s.story.ends(s)
			break
		}
		s.story.show(s, phaseGrown) // only now is it known not to be the last frame
		s.eat(tied, seconds)
	}
	return s
}

func (s *sea) eat(tied []grid.Point, seconds int) {
	target := s.rules.choose(tied)
	s.story.swims(s, target, tied, seconds)
	s.eaten++
	s.seconds += seconds
	s.meals += s.rules.worth(s.fish.At(target))
	s.shark = target
	s.fish.Set(target, water)
	s.story.show(s, phaseEaten)
	size := s.size
	s.rules.grow(s)
	s.story.grows(s, size)
}

func (s *sea) isFood(cell grid.Point) bool {
	return s.fish.At(cell) != water && s.rules.eats(s.fish.At(cell), s.size)
}

func (s *sea) nearestByWalk() (tied []grid.Point, seconds int) {
	for cell, walk := range s.reachable {
		if tied != nil && walk > seconds {
			break
		}
		if s.isFood(cell) {
			tied, seconds = append(tied, cell), walk
		}
	}
	return tied, seconds
}

func (s *sea) growWhenFull() {
	if s.meals >= s.size {
		s.size, s.meals = s.size+1, 0
	}
}
