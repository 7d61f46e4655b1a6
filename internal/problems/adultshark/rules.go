package adultshark

import (
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// lastSecond is the last second at which a finish counts.
const lastSecond = 1000

// rules are the parts of the statement.
type rules struct {
	lastSecond int
	strength   func(k, second int) int // of the scent laid in a second
	stays      func(number, other int) bool

	choose func(*ocean, swimmer) (way direction, found bool)
	move   func(*ocean, *swimmer, direction)
	mark   func(*ocean, swimmer)

	moveSharks               func(*ocean) (allMoved bool)
	expelSharks, weakenScent func(*ocean)
}

var statement = rules{
	lastSecond: lastSecond,
	strength:   func(k, _ int) int { return k },
	stays:      func(number, other int) bool { return number < other },

	choose: (*ocean).freeCellOrOwnScent,
	move:   (*ocean).stepAndFace,
	mark:   (*ocean).layScent,

	moveSharks:  (*ocean).moveAllAtOnce,
	expelSharks: (*ocean).leaveOneToACell,
	weakenScent: (*ocean).weakenAllByOne,
}

// An ocean is the state of a run.
type ocean struct {
	*start
	rules    rules
	story    story
	second   int
	swimmers []swimmer // the sharks that remain, in order of number
	scents   grid.Board[scent]
	keepers  grid.Board[int] // the shark that stays in each cell this second
}

type swimmer struct {
	number int
	cell   grid.Point
	facing direction
}

// scent is gone at strength 0.
type scent struct{ owner, strength int }

func play(in *format.Input, r rules, told *problem.Story) problem.Prediction {
	o := newOcean(startOf(in), r, story{told})
	o.story.begins(o)
	for len(o.swimmers) > 1 && o.second < r.lastSecond && told.GoesOn() {
		if stuck := !o.passSecond(); stuck {
			return problem.Prediction{NoEvidence: true}
		}
	}
	if len(o.swimmers) > 1 {
		return problem.Prints(-1)
	}
	return problem.Prints(o.second)
}

func newOcean(s *start, r rules, told story) *ocean {
	size := s.board.Rows
	o := &ocean{start: s, rules: r, story: told, scents: grid.New[scent](size, size), keepers: grid.New[int](size, size)}
	for i, shark := range s.sharks {
		o.swimmers = append(o.swimmers, swimmer{i + 1, shark.cell, shark.facing})
		r.mark(o, o.swimmers[i])
	}
	return o
}

// passSecond returns false if a shark cannot move, which the right rules never bring about.
func (o *ocean) passSecond() bool {
	o.second++
	if !o.rules.moveSharks(o) {
		o.story.show(o, phaseMarked)
		return false
	}
	o.rules.expelSharks(o)
	o.story.show(o, phaseMoved)
	o.rules.weakenScent(o)
	o.story.show(o, phaseWeakened)
	for _, shark := range o.swimmers {
		o.rules.mark(o, shark)
	}
	o.story.secondEnds(o)
	return true
}

// moveAllAtOnce changes no scent, so every shark chooses from the same picture.
func (o *ocean) moveAllAtOnce() bool {
	for i, shark := range o.swimmers {
		way, found := o.rules.choose(o, shark)
		if o.story.moves(o, shark, way, found); !found {
			return false
		}
		o.rules.move(o, &o.swimmers[i], way)
	}
	return true
}

func (o *ocean) freeCellOrOwnScent(shark swimmer) (way direction, found bool) {
	if way, found := o.firstWay(shark, o.orderOf(shark), isFree); found {
		return way, true
	}
	return o.firstWay(shark, o.orderOf(shark), shark.owns)
}

func (o *ocean) orderOf(shark swimmer) order { return o.sharks[shark.number-1].orders[shark.facing] }

func isFree(s scent) bool { return s.strength == 0 }

func (shark swimmer) owns(s scent) bool { return s.owner == shark.number }

func (o *ocean) firstWay(shark swimmer, preference order, wanted func(scent) bool) (way direction, found bool) {
	for _, way := range preference {
		if next := shark.cell.Plus(steps[way]); o.scents.Has(next) && wanted(o.scents.At(next)) {
			return way, true
		}
	}
	return 0, false
}

func (o *ocean) stepAndFace(shark *swimmer, way direction) {
	shark.cell, shark.facing = shark.cell.Plus(steps[way]), way
}

func (o *ocean) leaveOneToACell() {
	clear(o.keepers.Cells)
	for _, shark := range o.swimmers {
		if keeper := o.keepers.At(shark.cell); keeper == 0 || o.rules.stays(shark.number, keeper) {
			o.keepers.Set(shark.cell, shark.number)
		}
	}
	o.story.meet(o)
	o.swimmers = slices.DeleteFunc(o.swimmers, func(shark swimmer) bool { return o.keepers.At(shark.cell) != shark.number })
}

func (o *ocean) weakenAllByOne() {
	for i := range o.scents.Cells {
		if s := &o.scents.Cells[i]; s.strength > 1 {
			s.strength--
		} else {
			*s = scent{}
		}
	}
}

func (o *ocean) layScent(shark swimmer) {
	o.scents.Set(shark.cell, scent{shark.number, o.rules.strength(o.strength, o.second)})
}
