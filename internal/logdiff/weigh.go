package logdiff

import (
	"math"
	"slices"
	"sort"
)

// What the evidence for a reading is worth. One board that agrees and shows something is the unit.
const (
	worthOfBlank    = 0.25 // a board that agrees and shows nothing
	worthOfLikeness = 0.6  // to a track, a board after its departure, times its likeness squared
	worthOfSequel   = 1.6  // to a plan, all the boards after its departure, likewise

	costOfForm    = 0.02 // times the form's cost
	costOfSlot    = 0.2
	costOfUnread  = 0.5  // a slot that matches no layer
	costOfSkip    = 0.35 // a board before the loop that matches none
	costOfOverrun = 0.4  // a slot that goes on past the end of the run
	costOfMixing  = 0.25 // each sign that a slot's boards are not of one kind
	costOfTwoWays = 0.5  // a layer that is read in a second form
)

func worth(telling bool) float64 {
	if telling {
		return 1
	}
	return worthOfBlank
}

// weigh scores a plan by the boards before its first departure. What follows is worth little in
// all: on small boards, enough slots match something by chance wherever a program has gone.
func (f *fitter) weigh(p plan, cost float64) plan {
	p.trusted, p.score = f.trusted(p), -cost
	end := len(f.boards)
	if first := firstDeparture(p.trusted); first != nil {
		end = first.shots[first.agreed].index
		if p.score += worthOfSequel * f.sequel(p, end); first.departsAt() == 0 {
			p.score -= costOfSlot // programs seldom go wrong before they begin
		}
	}
	forms := map[int]*form{}
	for _, s := range p.slots {
		if p.score -= costOfSlot + s.cost; s.tracks == nil {
			p.score, p.unread = p.score-costOfUnread, p.unread+1
		}
		for i := range s.tracks {
			t, share := &s.tracks[i], 1/float64(max(s.tracks[i].parts, 1))
			if !slices.Contains(p.trusted, t) {
				p.score, p.unread = p.score-share*costOfUnread, p.unread+1
				continue
			}
			before := sort.Search(t.agreed, func(i int) bool { return t.shots[i].index >= end })
			earned := t.earned[before] * (1 - costOfForm*float64(t.form.cost))
			if slices.ContainsFunc(p.trusted[:slices.Index(p.trusted, t)], t.repeats) {
				earned = max(earned-1+worthOfBlank, 0)
			}
			p.score += share * (earned - costOfForm*float64(t.cost(f.run)))
			if !t.departs && t.agreed < len(t.shots) && !f.cut && end == len(f.boards) {
				p.score -= share * costOfOverrun
			}
			if other := forms[t.layer]; other != nil && other.id != t.id {
				p.score -= costOfTwoWays
			}
			forms[t.layer] = t.form
		}
	}
	p.score += worthOfOpening(p.opening)
	for i, s := range p.opening {
		if s.score <= 0 {
			p.score, p.unread = p.score-p.costOfSkipping(i), p.unread+1
		} else if s.score <= worthOfBlank && i >= len(p.slots) { // more blank boards than a start has
			p.score -= costOfSkip
		} else if slices.ContainsFunc(p.opening[:i], func(other slot) bool { return slices.Equal(other.shots[0].Cells, s.shots[0].Cells) }) {
			p.score -= max(s.score-worthOfBlank, 0) // the start again is no news
		}
	}
	if f.answer.isWrong() && end == len(f.boards) { // the fault is likely in what was left out
		p.score -= costOfUnread * float64(p.unread)
	}
	return p
}

// costOfSkipping is high for a board that may be the first of a slot: skipping that puts the rest
// of the slot out of step, and so hides or misplaces its departure.
func (p plan) costOfSkipping(index int) float64 {
	next := index + len(p.slots)
	at := slices.IndexFunc(p.trusted, func(t *track) bool { return t.shots[0].index == next })
	switch {
	case next < len(p.opening):
		return 0
	case at < 0:
		return math.Inf(1)
	case p.trusted[at].agreed == 0:
		return float64(len(p.opening))
	}
	return 0
}

func worthOfOpening(opening []slot) (sum float64) {
	for _, s := range opening {
		if s.score <= 0 {
			sum -= costOfSkip
		} else {
			sum += s.score - costOfSlot/2
		}
	}
	return sum
}

// ceiling bounds a plan's score, given its slots as fitted strictly.
func (f *fitter) ceiling(opening, slots []slot) float64 {
	const slack = 0.2 // a slot's score is less its form's cost
	sum := worthOfOpening(opening)
	if !f.exact {
		sum += worthOfSequel
	}
	for _, s := range slots {
		if sum -= costOfSlot + s.cost; s.score > 0 {
			sum += s.score + slack
		}
	}
	return sum
}

// repeats reports whether two tracks show the same thing, as a board printed twice in a step does,
// and as the boards of a program that goes round in circles do.
func (t *track) repeats(other *track) bool {
	return t.form == other.form && t.phase == other.phase && t.shift == other.shift
}

// sequel is the mean squared likeness of the boards from an index on.
func (f *fitter) sequel(p plan, from int) float64 {
	const looked = 8
	to, sum := min(from+looked, len(f.boards)), 0.0
	for _, t := range p.trusted {
		for i := sort.Search(len(t.shots), func(i int) bool { return t.shots[i].index >= from }); i < len(t.shots) && t.shots[i].index < to; i++ {
			likeness := 0.0
			if i < t.agreed {
				likeness = t.earned[i+1] - t.earned[i]
			} else if m := t.moment(f.run, i); m != nil {
				likeness = f.likeness(comparison{t.lens, t.shots[i].Board, m})
			}
			sum += likeness * likeness / float64(max(t.parts, 1))
		}
	}
	// The departing board itself is known to differ, and must never be worth as much as one that agrees.
	return sum / float64(max(to-from, 3))
}
