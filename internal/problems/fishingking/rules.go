package fishingking

import (
	"cmp"
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// directions are the steps of directions 1 to 4.
var directions = [4]grid.Point{grid.Up, grid.Down, grid.Right, grid.Left}

// rules are the parts of the statement.
type rules struct {
	directions [4]grid.Point
	mostCaught int // in one second
	turnCost   int // in steps

	takeOut  func(*pool, shark)
	distance func(speed, length int) int
	swim     func(*pool, shark) shark
	survivor func(*pool, []shark) shark

	catch, move, eat func(*pool)
}

var statement = rules{
	directions: directions,
	mostCaught: 1,

	takeOut:  (*pool).remove,
	distance: func(speed, _ int) int { return speed },
	swim:     (*pool).bounce,
	survivor: (*pool).biggest,

	catch: (*pool).catchTopmost,
	move:  (*pool).moveEveryShark,
	eat:   (*pool).leaveOnePerCell,
}

type shark struct {
	number      int // its place in the input, from 1
	speed, size int
	cell, step  grid.Point
	from        grid.Point // where it last set out
}

// A pool is the state of a run.
type pool struct {
	rules  rules
	story  story
	second int
	total  int
	sharks []shark
	cells  grid.Board[[]shark] // for sorting the sharks by cell
	tied   bool                // equal sharks have met, which the statement rules out
}

func play(in *format.Input, r rules, told *problem.Story) problem.Prediction {
	p := &pool{rules: r, story: story{Story: told}, cells: grid.New[[]shark](in.Int("R"), in.Int("C"))}
	speeds, ways, sizes := in.Ints("s"), in.Ints("d"), in.Ints("z")
	for i, cell := range in.Points("r", "c", origin) {
		p.sharks = append(p.sharks, shark{number: i + 1, speed: speeds[i], size: sizes[i], cell: cell, step: r.directions[ways[i]-1]})
	}
	p.story.show(p, phaseEaten)
	for p.second < p.cells.Columns && told.GoesOn() {
		p.second++
		r.catch(p)
		p.story.show(p, phaseCaught)
		r.move(p)
		p.story.show(p, phaseMoved)
		r.eat(p)
		p.story.show(p, phaseEaten)
	}
	prediction := problem.Prints(p.total)
	prediction.NoEvidence = p.tied
	return prediction
}

func (p *pool) catchTopmost() {
	var below []shark
	for _, s := range p.sharks {
		if s.cell.Column == p.second-1 {
			below = append(below, s)
		}
	}
	slices.SortFunc(below, func(a, b shark) int { return cmp.Compare(a.cell.Row, b.cell.Row) })
	for _, s := range below[:min(len(below), p.rules.mostCaught)] {
		p.total += s.size
		p.story.catches(s, p.total)
		p.rules.takeOut(p, s)
	}
}

func (p *pool) remove(caught shark) {
	p.sharks = slices.DeleteFunc(p.sharks, func(s shark) bool { return s.number == caught.number })
}

func (p *pool) moveEveryShark() {
	for i, s := range p.sharks {
		p.sharks[i] = p.moved(s)
	}
}

func (p *pool) moved(s shark) shark {
	s.from = s.cell
	s = p.rules.swim(p, s)
	p.story.swam(s)
	return s
}

// bounce goes from edge to edge, after skipping the laps before the last.
func (p *pool) bounce(s shark) shark {
	place, length := s.cell.Row, p.cells.Rows
	if s.step.Row == 0 {
		place, length = s.cell.Column, p.cells.Columns
	}
	room := place
	if s.step == grid.Down || s.step == grid.Right {
		room = length - 1 - place
	}
	steps, lap := p.rules.distance(s.speed, length), lapOf(length+p.rules.turnCost)
	left := (steps-1)%lap + 1
	p.story.setsOut(s, steps, lap, left)
	for left > room {
		s.cell, s.step = s.cell.Plus(s.step.Times(room)), s.step.Back()
		left, room = left-room-p.rules.turnCost, length-1
		p.story.turnsAt(s.cell)
	}
	s.cell = s.cell.Plus(s.step.Times(left))
	return s
}

func (p *pool) leaveOnePerCell() {
	left := p.sharks[:0]
	for here := range grid.Gather(p.cells, p.sharks, func(s shark) grid.Point { return s.cell }) {
		left = append(left, p.lastLeft(here))
	}
	p.sharks = left
}

func (p *pool) lastLeft(here []shark) shark {
	if len(here) == 1 {
		return here[0]
	}
	survivor := p.rules.survivor(p, here)
	p.story.eats(survivor, here)
	return survivor
}

func (p *pool) biggest(here []shark) shark {
	best := slices.MaxFunc(here, func(a, b shark) int { return cmp.Compare(a.size, b.size) })
	p.tied = p.tied || slices.ContainsFunc(here, func(s shark) bool { return s.size == best.size && s.number != best.number })
	return best
}
