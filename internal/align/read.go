package align

import (
	"cmp"
	"math"
	"slices"
)

// mostSteps is how far an input is followed.
const mostSteps = 2000

// Read compares a run with the right one, by the pairings that are trusted. With ErrNothingFits, the
// finding says only what needs no pairing.
func (a *Aligner) Read(sample Sample, exact bool) (_ *Finding, err error) {
	defer Survive(&err)
	pairings := slices.DeleteFunc(slices.Clone(a.pairings), func(p *pairing) bool { return exact && p.isDoubtful() })
	if pairings == nil {
		return &Finding{}, ErrNothingFits
	}
	c := a.guide.course(sample, mostSteps, pairings)
	if c == nil {
		return &Finding{}, ErrNothingFits
	}
	r := newRun(sample, func(at clock) int {
		return (c.longest() + 2) * toInt(slices.ContainsFunc(pairings, func(p *pairing) bool { return p.clock == at }))
	})
	r.course = c
	found := compare(r, pairings)
	if sample.IsRight && !slices.ContainsFunc(a.runs, func(r *run) bool { return !r.IsRight }) { // nothing says that the program is wrong
		found.results = slices.DeleteFunc(found.results, result.misses)
	}
	f := found.finding(a.problem)
	if f.Departure == nil && f.Boards == 0 {
		return f, ErrNothingFits
	}
	return f, nil
}

// A comparison is the results of some pairings on the run in question.
type comparison struct {
	run     *run
	results []result
}

func compare(r *run, pairings []*pairing) comparison {
	c := comparison{run: r}
	for _, p := range pairings {
		if so := p.follow(r); so.agreed != nil || so.misses() {
			c.results = append(c.results, result{p, so})
		}
	}
	return c
}

// departing returns the earliest miss that lasts. Of equals, a whole board says the most. Where there is
// none, it is a step too few or too many, unless the program gives right answers in that way too.
func (c comparison) departing() (first result, is bool) {
	lasting := slices.DeleteFunc(slices.Clone(c.results), func(r result) bool {
		return !r.misses() || !c.stands(r)
	})
	if len(lasting) == 0 && !c.run.IsRight && c.run.Trace != nil {
		for _, r := range c.results {
			if slices.ContainsFunc(c.results, func(other result) bool { return other.family == r.family && other.misses() }) {
				continue
			}
			isHarmless := func(so progress) bool {
				return so.run.IsRight && !so.run.IsLucky && (r.short != nil && so.short != nil || r.surplus != nil && so.surplus != nil)
			}
			if r.miss = cmp.Or(r.short, r.surplus); r.miss != nil && r.miss.wrong != nil && r.form != nil && !r.lone && !r.rough && !r.firstOnly &&
				r.knowsEndings() && !slices.ContainsFunc(r.runs, isHarmless) && !r.heals(c.results) {
				lasting = append(lasting, r)
			}
		}
	}
	if len(lasting) == 0 {
		return first, false
	}
	rank := func(r result) []int {
		return []int{r.miss.step * toInt(r.form != nil), toInt(r.lone), toInt(r.rough), r.miss.time, toInt(r.detail), len(r.miss.wrong)}
	}
	return slices.MinFunc(lasting, func(a, b result) int { return slices.Compare(rank(a), rank(b)) }), true
}

// knowsEndings reports whether some right run, if there are any, was recorded to its end. A right program may play a step more than it needs.
func (p *pairing) knowsEndings() bool {
	right := p.rightRuns()
	return len(right) == 0 || slices.ContainsFunc(right, func(so progress) bool { return so.run.ended() })
}

// mayKeepTheDeparted reports whether a list has only too many things, and has never been seen to lose one. Right
// programs often leave such records in place, and note elsewhere that they no longer count.
func (r result) mayKeepTheDeparted() bool {
	things := func(values []int) int {
		if r.takes == length && len(values) > 0 {
			return values[0]
		}
		return len(values)
	}
	lacksSome := func(cell int) bool {
		w := r.miss.state.cells[cell]
		return w.isTelling() && things(r.miss.board[cell]) <= things(w.values)
	}
	losesOne := func(s sighting) bool { // by things and not by cells, since two may come together
		gain := 0
		for cell := 0; s.before != nil && cell < min(len(s.board), len(s.before.cells)); cell++ {
			gain += things(s.board[cell]) - things(s.before.cells[cell].values)
		}
		return gain < 0
	}
	return r.shape == records && r.miss.board != nil && !slices.ContainsFunc(r.miss.wrong, lacksSome) &&
		!slices.ContainsFunc(r.runs, func(so progress) bool { return slices.ContainsFunc(so.agreed, losesOne) })
}

// stands reports whether a miss is the program's. It must last, unless the output is wrong and the pairing held on every training input.
func (c comparison) stands(r result) bool {
	switch {
	case r.rough && r.lenient, r.mayKeepTheDeparted(), r.form == nil && !r.isTelling():
		return false
	case r.form != nil && !c.run.IsRight && count(r.runs, progress.misses) == 0:
		return !r.isMistimed(c.results)
	}
	return !r.heals(c.results)
}

// isTelling reports whether a miss against a reference could not well be a convention: the variable was right until
// then, and is known to write the missing values as the reference does.
func (r result) isTelling() bool {
	low, high := math.MaxInt, math.MinInt
	for _, so := range append([]progress{r.progress}, r.runs...) {
		for _, s := range so.agreed {
			for _, w := range s.state.cells {
				if w.rule == exactly {
					low, high = min(low, w.values[0]), max(high, w.values[0])
				}
			}
		}
	}
	return (r.agreed != nil || r.miss.before == nil && r.miss.met() > 0) && !slices.ContainsFunc(r.miss.wrong, func(cell int) bool {
		w := r.miss.state.cells[cell]
		return w.rule == exactly && (w.values[0] < low || w.values[0] > high)
	})
}

// lastRight returns the time, before another, at which a pairing's quantity first got to the latest state that
// it was seen in. Whatever was worked out since then may be the cause of the next.
func lastRight(results []result, p *pairing, before int) int {
	latest := &sighting{}
	for _, other := range results {
		for i := range other.agreed {
			s := &other.agreed[i]
			if s.time >= before || other.pairing != p && (other.family != p.family || other.rough || p.form == nil || s.news() == 0) {
				continue
			} else if latest.state == nil || s.order(latest) > 0 || s.order(latest) == 0 && s.time < latest.time {
				latest = s
			}
		}
	}
	return latest.time
}
