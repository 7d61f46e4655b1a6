package sharkfireball

import (
	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// directions are the steps of directions 0 to 7.
var directions = [8]grid.Point{grid.Up, grid.UpRight, grid.Right, grid.DownRight, grid.Down, grid.DownLeft, grid.Left, grid.UpLeft}

const pieceCount, massDivisor = 4, 5

// rules are the parts of the statement.
type rules struct {
	lightest int // the least mass that a piece can have

	fly   func(f fireball, size int) (after fireball, lives bool)
	alone func(*sky, []fireball) []fireball
	split func(*sky, []fireball) []fireball

	mass     func([]fireball) int
	speed    func(totals) int
	straight func(totals) bool // the pieces take the even directions
}

var statement = rules{
	lightest: 1,

	fly:   flyWrapping,
	alone: func(_ *sky, one []fireball) []fireball { return one },
	split: (*sky).splitInFour,

	mass:     func(met []fireball) int { return totalsOf(met).mass / massDivisor },
	speed:    func(met totals) int { return met.speed / met.count },
	straight: func(met totals) bool { return met.odd == 0 || met.odd == met.count },
}

type fireball struct {
	cell                   grid.Point
	mass, speed, direction int
}

// unwrapped is where the fireball would land on an endless board.
func (f fireball) unwrapped() grid.Point { return f.cell.Plus(directions[f.direction].Times(f.speed)) }

// totals are sums over some fireballs.
type totals struct{ count, mass, speed, odd int }

func (t *totals) add(f fireball) {
	t.count++
	t.mass += f.mass
	t.speed += f.speed
	t.odd += f.direction % 2
}

func totalsOf(balls []fireball) (all totals) {
	for _, f := range balls {
		all.add(f)
	}
	return all
}

// A sky is the state of a run.
type sky struct {
	rules               rules
	story               story
	size, round, rounds int
	balls               []fireball
	cells               grid.Board[[]fireball] // for sorting the fireballs by cell
}

func newSky(in *format.Input, r rules) *sky {
	size := in.Int("N")
	return &sky{rules: r, size: size, rounds: in.Int("K"), balls: fireballsOf(in), cells: grid.New[[]fireball](size, size)}
}

func play(in *format.Input, r rules, told *problem.Story) problem.Prediction {
	s := newSky(in, r)
	s.story.Story = told
	s.story.show(s, phaseSplit)
	for s.round < s.rounds && told.GoesOn() {
		if told == nil && totalsOf(s.balls).mass == 0 { // weightless pieces, if they stay, fill the board
			break
		}
		s.playRound()
	}
	return problem.Prints(totalsOf(s.balls).mass)
}

func (s *sky) playRound() {
	s.round++
	s.moveAll()
	s.story.show(s, phaseMoved)
	s.splitAll()
	s.story.show(s, phaseSplit)
}

func (s *sky) moveAll() {
	moved := s.balls[:0]
	for _, f := range s.balls {
		after, lives := s.rules.fly(f, s.size)
		if s.story.flies(s, f, after, lives); lives {
			moved = append(moved, after)
		}
	}
	s.balls = moved
}

func flyWrapping(f fireball, size int) (after fireball, lives bool) {
	f.cell = f.unwrapped().Wrapped(size, size)
	return f, true
}

func (s *sky) splitAll() {
	after := s.balls[:0]
	for here := range grid.Gather(s.cells, s.balls, func(f fireball) grid.Point { return f.cell }) {
		if len(here) == 1 {
			after = append(after, s.rules.alone(s, here)...)
		} else {
			after = append(after, s.rules.split(s, here)...)
		}
	}
	s.balls = after
}

func (s *sky) splitInFour(met []fireball) (pieces []fireball) {
	all := totalsOf(met)
	piece := fireball{cell: met[0].cell, mass: s.rules.mass(met), speed: s.rules.speed(all)}
	if !s.rules.straight(all) {
		piece.direction = 1
	}
	if piece.mass >= s.rules.lightest {
		pieces = appendPieces(nil, piece)
	}
	s.story.splits(met[0].cell, all, pieces)
	return pieces
}

// appendPieces adds a piece and the three at right angles to it.
func appendPieces(balls []fireball, piece fireball) []fireball {
	for range pieceCount {
		balls = append(balls, piece)
		piece.direction += len(directions) / pieceCount
	}
	return balls
}
