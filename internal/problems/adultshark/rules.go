package adultshark

import (
	"slices"
	"strconv"

	"sangeo/internal/frame"
	"sangeo/internal/problem"
)

// An ocean is the state of a run under the readable rules.
type ocean struct {
	*instance
	misread  switches
	second   int
	swimmers []swimmer // the sharks that remain, in order of number
	scents   []scent   // one for each cell
	keepers  []int     // for each cell, the shark that stays there this second
	story    *story
}

type swimmer struct {
	number int
	cell   frame.Point
	facing direction
}

// scent is gone at strength 0.
type scent struct{ owner, strength int }

func (in *instance) Play(reading problem.Reading, observe frame.Observer) problem.Prediction {
	o := newOcean(in, switchesOf(reading), newStory(observe))
	o.story.begins(o)
	for len(o.swimmers) > 1 && o.second < o.misread.lastSecond && o.story.goesOn() {
		if stuck := !o.passSecond(); stuck {
			return problem.Prediction{NoEvidence: true}
		}
	}
	if len(o.swimmers) > 1 {
		return problem.Prediction{Output: "-1\n"}
	}
	return problem.Prediction{Output: strconv.Itoa(o.second) + "\n"}
}

func newOcean(in *instance, misread switches, story *story) *ocean {
	o := &ocean{instance: in, misread: misread, story: story}
	o.scents, o.keepers = make([]scent, len(in.board)), make([]int, len(in.board))
	for i, shark := range in.sharks {
		o.swimmers = append(o.swimmers, swimmer{i + 1, shark.cell, shark.facing})
		*o.scentAt(shark.cell) = scent{i + 1, misread.strengthAt(0, in.strength)}
	}
	return o
}

// passSecond returns false if a shark cannot move, which only a misreading brings about.
func (o *ocean) passSecond() bool {
	o.second++
	if !o.moveSharks() {
		o.story.show(o, phaseMarked)
		return false
	}
	o.expelSharks()
	o.story.show(o, phaseMoved)

	markers := o.markers()
	o.weakenScent()
	o.story.show(o, phaseWeakened)

	o.markCells(markers)
	o.story.secondEnds(o)
	return true
}

// moveSharks changes no scent, so every shark chooses from the same picture.
func (o *ocean) moveSharks() bool {
	for i := range o.swimmers {
		shark := &o.swimmers[i]
		way, found := o.chooseWay(*shark)
		if !found {
			o.story.isStuck(*shark)
			return false
		}
		o.story.moves(o, *shark, way)
		shark.cell = shark.cell.Plus(steps[way])
		if !o.misread.facingNotUpdated {
			shark.facing = way
		}
		if o.misread.sequentialMoves {
			*o.scentAt(shark.cell) = scent{shark.number, o.strength}
		}
	}
	return true
}

func (o *ocean) chooseWay(shark swimmer) (way direction, found bool) {
	isOwn := func(s scent) bool { return s.owner == shark.number }
	isFree := func(s scent) bool { return s.strength == 0 || o.misread.ownScentRanksAsFree && isOwn(s) }

	preference := o.sharks[shark.number-1].orders[shark.facing]
	if way, found := o.firstWay(shark.cell, preference, isFree); found {
		return way, true
	}
	if o.misread.fallbackIgnoresOrder {
		preference = plainOrder
	}
	return o.firstWay(shark.cell, preference, isOwn)
}

func (o *ocean) firstWay(from frame.Point, preference order, wanted func(scent) bool) (way direction, found bool) {
	for _, way := range preference {
		if next := from.Plus(steps[way]); next.Inside(o.size, o.size) && wanted(*o.scentAt(next)) {
			return way, true
		}
	}
	return 0, false
}

// expelSharks leaves each cell to the lowest number that reached it.
func (o *ocean) expelSharks() {
	clear(o.keepers)
	for _, shark := range o.swimmers {
		if keeper := o.keeperAt(shark.cell); *keeper == 0 || o.misread.higherNumberWins {
			*keeper = shark.number
		}
	}
	o.swimmers = slices.DeleteFunc(o.swimmers, func(shark swimmer) bool {
		keeper := *o.keeperAt(shark.cell)
		if keeper != shark.number {
			o.story.leaves(shark, keeper)
			if o.misread.expelledScentErased {
				o.eraseScentOf(shark.number)
			}
		}
		return keeper != shark.number
	})
}

func (o *ocean) eraseScentOf(number int) {
	for i := range o.scents {
		if o.scents[i].owner == number {
			o.scents[i] = scent{}
		}
	}
}

func (o *ocean) weakenScent() {
	for i := range o.scents {
		if s := &o.scents[i]; s.strength > 1 {
			s.strength--
		} else {
			*s = scent{}
		}
	}
}

// markers returns the sharks that will mark their cells this second: by the rules, all of them.
func (o *ocean) markers() []swimmer {
	if !o.misread.revisitKeepsOldScent {
		return o.swimmers
	}
	return slices.DeleteFunc(slices.Clone(o.swimmers), func(shark swimmer) bool {
		return o.scentAt(shark.cell).strength >= o.misread.weakestKeptScent
	})
}

func (o *ocean) markCells(markers []swimmer) {
	for _, shark := range markers {
		*o.scentAt(shark.cell) = scent{shark.number, o.misread.strengthAt(o.second, o.strength)}
	}
}

func (o *ocean) scentAt(cell frame.Point) *scent { return &o.scents[cell.Index(o.size)] }

func (o *ocean) keeperAt(cell frame.Point) *int { return &o.keepers[cell.Index(o.size)] }
