package align

import (
	"cmp"
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/trace"
)

// leastNews is how many new cells, or new values of a lone number, must be right before that is no chance.
const leastNews = 6

// isProven reports whether a pairing has held too well for chance, and on more than one input. A lone
// number must also have followed from one step to the next. So must a convention that a common bug
// writes too, or that dates a trail, since one step's dates are all alike.
func (p *pairing) isProven() bool {
	if p.lone {
		return count(p.runs, progress.keepsStep) > 2 && p.total(progress.news) >= 2*leastNews
	}
	isWeak := p.form != nil && (p.doubtful || p.role == frame.Timer && p.means != itself)
	return count(p.runs, progress.hasNews) >= 2 && p.total(progress.news) >= leastNews && (!isWeak || count(p.runs, progress.keepsStep) > 0) && p.varies()
}

// varies reports whether the pairing has held for two different states. A piece that always starts in one corner proves nothing.
func (p *pairing) varies() bool {
	var first *state
	for _, so := range p.runs {
		for _, s := range so.agreed {
			if first = cmp.Or(first, s.state); !slices.EqualFunc(first.cells, s.state.cells, func(a, b want) bool { return slices.Equal(a.values, b.values) }) {
				return true
			}
		}
	}
	return false
}

// carriesStart reports whether a plain board always holds the start when a loop begins, and mostly changes
// in its first turn. It is then taken to hold the end of each step at the head of that loop, even in a
// program that is never right. A queue or a list of marks may hold the start for other reasons.
func (p *pairing) carriesStart() bool {
	changes := func(so progress) bool {
		ticks := so.run.clocks[p.clock]
		return len(ticks) > 1 && so.run.version(p.variable, ticks[1].time) != so.run.version(p.variable, ticks[0].time)
	}
	return p.form != nil && p.shape == rows && p.means == itself && !p.rough && !p.lenient && !p.detail && p.offset < 0 && p.timing == len(p.timings)-1 &&
		count(p.runs, progress.holdsStart) == len(p.runs) && 2*count(p.runs, changes) > len(p.runs)
}

// trusted keeps the pairings whose clocks mark steps, that no other reading beats, and whose misses
// look like the program's and not like ours.
func (a *Aligner) trusted(found []*pairing) []*pairing {
	found = a.paced(found)
	slices.SortStableFunc(found, better)
	var best []*pairing
	for _, p := range found {
		if !slices.ContainsFunc(best, p.isBeatenBy) {
			best = append(best, p)
		}
	}
	for _, p := range best {
		p.fitBlanks()
		p.try(a.runs)
	}
	return slices.DeleteFunc(slices.Clone(best), func(p *pairing) bool { return p.isRefuted(best) })
}

// isBeatenBy reports whether a better pairing leaves no room for this one. At one clock, a view shows
// one quantity, and a variable holds a quantity in one way. Two layers may start alike, so a start alone does not
// show that the same numbers stand for a second one. What a common bug writes too does not beat
// the convention in which the variable holds the start. A view that is followed through the steps needs
// no second reading of the first.
func (p *pairing) isBeatenBy(best *pairing) bool {
	if p.firstOnly && !best.firstOnly && p.viewer == best.viewer {
		return true
	}
	return p.clock == best.clock && p.variable == best.variable && (p.view == best.view || p.root == best.root && (p.family == best.family || p.pick == best.pick && !p.isProven())) &&
		(!best.isDoubtful() || !p.carriesStart())
}

// A pace is a clock of the program's, beside one of the right run's.
type pace struct {
	clock  clock
	timing int // of a reference; all the phases of the rules have the same steps
}

// paced keeps the pairings whose clocks are shown to tick once in each step: a board has kept step at that
// clock, or it ticks as many times as there are steps, or it ticks by turns with one of which that is so.
// Failing that, a board that is proven is compared in the first step alone.
func (a *Aligner) paced(found []*pairing) (kept []*pairing) {
	paceOf := func(p *pairing) pace { return pace{p.clock, p.timing * toInt(p.form == nil)} }
	var shown []pace
	var firsts []clock
	for _, p := range found {
		if at := paceOf(p); !slices.Contains(shown, at) && (!p.lone && count(p.runs, progress.keepsStep) >= 2 && p.isSteady() || a.countsSteps(p)) {
			shown = append(shown, at)
		} else if !p.lone && p.form != nil && p.isProven() {
			firsts = append(firsts, p.clock)
		}
	}
	known := map[pace]bool{}
	for _, p := range found {
		at := paceOf(p)
		if _, is := known[at]; !is {
			known[at] = slices.ContainsFunc(shown, func(other pace) bool { return other.timing == at.timing && inStep(a.runs, other.clock, at.clock) })
		}
		if !p.isProven() && (p.clock == atEnd || !a.runs[0].Trace.Code.Nodes[p.clock.node].Kind.IsLoop()) {
			continue
		} else if known[at] {
			kept = append(kept, p)
		} else if p.firstOnly = true; !p.lone && !p.rough && !p.isDoubtful() && slices.Contains(firsts, p.clock) && (p.try(a.runs).isProven() || p.carriesStart()) {
			kept = append(kept, p)
		}
	}
	return kept
}

// isSteady reports whether the clock never gets ahead of the steps or behind them: where the variable
// misses a state, it does not hold another step's, which it would at an inner loop or a rare branch.
func (p *pairing) isSteady() bool {
	return count(p.runs, func(so progress) bool {
		return so.misses() && (so.showsLater(p, so.miss.state) || so.isAhead(p))
	}) < count(p.runs, progress.keepsStep)
}

// isAhead reports whether the variable holds the next step's state at its miss, as it does if the clock has skipped a step.
func (so progress) isAhead(p *pairing) bool {
	later := so.run.course.state(p.quantity, p.timing, so.miss.step+1)
	return later != nil && later.news(so.miss.state) > 0 && p.shows(so.miss.value, later)
}

// countsSteps reports whether a clock ticks once for each step, and perhaps once more, on all the inputs
// that the program gets right and on most of all. The inputs must differ in that, or have one step each.
func (a *Aligner) countsSteps(p *pairing) bool {
	var counts []int
	for _, r := range a.runs {
		steps, whole := r.course.steps(p.timing)
		if spare := r.visits[p.clock] - steps; whole && r.ended() && (spare == 0 || spare == 1 && steps > 0 && p.offset < 0) {
			counts = append(counts, steps)
		} else if whole && r.ended() && r.IsRight && !r.IsLucky {
			return false
		}
	}
	return 2*len(counts) > len(a.runs) && (slices.Max(counts) == 1 || slices.Max(counts) > slices.Min(counts))
}

// isRefuted reports whether a pairing's misses are better put down to a convention that it does not know.
// A fault lasts, and spoils the output. So each miss that heals, or in a run that is right, speaks against
// the pairing, as does one with nothing right in or before it. Each other run that it says anything of speaks for it.
// But where several runs are right, and not by luck, it must hold in most of them, whatever the rest say.
func (p *pairing) isRefuted(all []*pairing) bool {
	right := slices.DeleteFunc(p.rightRuns(), func(so progress) bool { return so.run.IsLucky })
	if len(right) > 1 && 2*count(right, progress.misses) >= len(right) {
		return true
	}
	balance := 0
	for i, so := range p.runs {
		var others []result
		for _, other := range all {
			others = append(others, result{other, other.runs[i]})
		}
		switch {
		case so.miss == nil:
			balance += toInt(so.hasNews())
		case result{p, so}.heals(others):
			balance -= 2
		case so.run.IsRight && p.form == nil && !so.run.IsLucky: // two programs may differ in any way
			return true
		case so.run.IsRight && (!so.run.IsLucky || p.form == nil || slices.ContainsFunc(others, so.isOutlasted)):
			balance -= 2
		case !so.holdsStart() && !so.hasNews() && so.miss.met() == 0:
			balance--
		case !so.run.IsRight:
			balance++
		}
	}
	return balance <= 0
}

func (p *pairing) rightRuns() []progress {
	return slices.DeleteFunc(slices.Clone(p.runs), func(so progress) bool { return !so.run.IsRight })
}

// isOutlasted reports whether another board never misses, and is still right some steps after this miss.
func (so progress) isOutlasted(other result) bool {
	return !other.misses() && !other.rough && !other.lone && other.reached() > so.miss.step+earlySteps
}

// A result is how far a pairing holds on one run.
type result struct {
	*pairing
	progress
}

// heals reports whether what a miss is about turns out right in its case: the variable gets to that state
// or a later one after all, or another variable carries the quantity on to a later one. Against a
// reference, another that is never wrong need only hold that state, as the other of two buffers does.
func (r result) heals(others []result) bool {
	return r.isMistimed(others) || slices.ContainsFunc(others, func(other result) bool {
		isOwn := other.viewer == r.viewer
		if !isOwn && other.form == nil {
			return other.quantity == r.quantity && !other.misses() && count(other.runs, progress.misses) == 0 &&
				slices.ContainsFunc(other.agreed, func(s sighting) bool { return s.state == r.miss.state })
		} else if !isOwn && other.family != r.family || other.rough && !r.rough || other.isDoubtful() && !r.isDoubtful() {
			return false
		}
		return slices.ContainsFunc(other.agreed, func(s sighting) bool {
			return (s.time >= r.miss.time || !isOwn) && s.news() > 0 && (r.form == nil || s.state.moment.number == r.miss.state.moment.number && s.order(r.miss) >= toInt(!isOwn))
		})
	})
}

// isMistimed reports whether a miss may come from looking at the wrong moment.
func (r result) isMistimed(others []result) bool {
	return r.miss.board == nil || r.showsLater(r.pairing, r.miss.state) || r.run.Trace != nil && r.isAhead(r.pairing) || slices.ContainsFunc(others, r.isBehind)
}

// isBehind reports whether, by the time of a miss, another board had already shown what only a later step brings.
// The clock of the miss has then skipped a step.
func (r result) isBehind(other result) bool {
	rules, hasRules := r.run.course.(*ruleCourse)
	return hasRules && r.run.Trace != nil && !other.lone && slices.ContainsFunc(other.agreed, func(s sighting) bool {
		return s.step > r.miss.step && s.time <= r.miss.time && s.news() > 0 &&
			!slices.Equal(s.state.moment.Layers[other.layer], rules.endOf(r.miss.step).Layers[other.layer]) && other.role != frame.Timer && other.role != frame.Owner
	})
}

func (q *quantity) isDoubtful() bool { return q.form != nil && q.doubtful }

// order compares two moments of the rules, or two steps of a reference.
func (s *sighting) order(other *sighting) int {
	if a, b := s.state.moment, other.state.moment; a != nil {
		return cmp.Or(a.step-b.step, a.Phase-b.Phase)
	}
	return s.step - other.step
}

// showsLater reports whether the variable holds a state, which is not empty, soon after the miss. So may
// another name of its array, as the caller's does when a parameter has gone.
func (so progress) showsLater(p *pairing, s *state) bool {
	const mostTried = 40
	if !slices.ContainsFunc(s.cells, want.isTelling) {
		return false
	}
	array := so.miss.value.At(0).Object
	for name, changes := range so.run.variables {
		later := changes[so.run.version(name, so.miss.time)+1:]
		if slices.ContainsFunc(later[:min(len(later), mostTried)], func(c change) bool {
			return (name == p.variable || array != trace.Globals && c.value.At(0).Object == array) && p.shows(c.value, s)
		}) {
			return true
		}
	}
	return false
}
