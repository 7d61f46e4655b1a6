package teenshark

import (
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// What a turn adds to a facing.
const anticlockwise, clockwise = 1, 7

// rules are the parts of the statement.
type rules struct {
	turn int

	enter  func(*sea)
	order  func(*sea) (fish []int)
	isOpen func(*sea, grid.Point) bool
	swim   func(s *sea, from grid.Point, way int)
	prey   func(*sea) []grid.Point
	goBack func(s, tried *sea) // after one choice has been searched
}

var statement = rules{
	turn: anticlockwise,

	enter:  func(s *sea) { s.eat(grid.Point{}) },
	order:  func(s *sea) []int { return slices.Sorted(slices.Values(s.living())) },
	isOpen: func(s *sea, cell grid.Point) bool { return cell.Inside(size, size) && cell != s.shark },
	swim: func(s *sea, from grid.Point, way int) {
		s.facing[s.at(from)] = way
		s.swap(from, from.Plus(directions[way]))
	},
	prey:   (*sea).fishAhead,
	goBack: func(_, _ *sea) {}, // each choice has a copy of the sea
}

// A branch is a meal and all that can follow it.
type branch struct {
	start   sea // just after the meal
	choices []*branch
	best    *branch // the first of the best choices, or nil if there is none
	total   int     // with the best choices from here on
}

func play(in *format.Input, r rules, told *problem.Story) problem.Prediction {
	start := seaOf(in)
	root := r.hunt(start)
	if told != nil {
		story{Story: told, rules: &r}.tell(start, root)
	}
	return problem.Prints(root.total)
}

func (r *rules) hunt(s sea) *branch {
	r.enter(&s)
	return r.search(&s)
}

func (r *rules) search(s *sea) *branch {
	b := &branch{start: *s, total: s.total}
	for _, fish := range r.order(s) {
		r.move(s, fish)
	}
	for _, cell := range r.prey(s) {
		tried := *s
		tried.eat(cell)
		choice := r.search(&tried)
		r.goBack(s, &tried)
		if b.choices = append(b.choices, choice); choice.total > b.total {
			b.best, b.total = choice, choice.total
		}
	}
	return b
}

func (r *rules) move(s *sea, fish int) {
	from := s.cellOf(fish)
	for turns := range directions {
		if way := (s.facing[fish] + turns*r.turn) % len(directions); r.isOpen(s, from.Plus(directions[way])) {
			r.swim(s, from, way)
			return
		}
	}
}
