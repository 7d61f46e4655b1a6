package logdiff

import (
	"cmp"
	"math"
	"slices"
)

// A plan is a reading of a whole log: boards before the loop, then slots that take turns.
type plan struct {
	opening []slot // one board each, which is the start or of no interest
	slots   []slot
	score   float64
	trusted []*track
	unread  int // tracks and slots that are not trusted
}

const (
	longestOpening = 20
	longestPeriod  = 16
)

// A rhythm is the shape of a plan.
type rhythm struct {
	clock           *clock
	skipped, period int
	ceiling         float64 // no plan of this shape scores more
}

// bestPlan tries every rhythm that could score more than floor, the most promising first.
func (f *fitter) bestPlan(floor float64) plan {
	f.alike, f.fitted = map[comparison]float64{}, map[slotKey]slot{}
	best, opening := plan{score: math.Inf(-1)}, f.opening()
	for _, r := range f.rhythms(opening) {
		if r.ceiling < max(floor, best.score) {
			break
		}
		if tried := f.weigh(plan{opening: opening[:r.skipped], slots: f.slots(r)}, r.clock.cost); tried.score > best.score+1e-9 {
			best = tried
		}
	}
	if tried := f.byHeading(); tried.score > best.score+1e-9 {
		return tried
	}
	return best
}

func (f *fitter) rhythms(opening []slot) (rhythms []rhythm) {
	strict, named := f.strict(), f.options.period()
	for _, c := range f.clocks() {
		for period := 1; period <= min(max(longestPeriod, named), len(f.boards)); period++ {
			for skipped := 0; skipped <= len(opening) && skipped+period <= len(f.boards); skipped++ {
				isLast := skipped+period == len(f.boards) && skipped <= period+1 && period <= len(f.scene.Layers)
				if named > 0 && period != min(named, len(f.boards)) || c.oneTurn && !isLast {
					continue
				}
				r := rhythm{clock: &c, skipped: skipped, period: period}
				r.ceiling = f.ceiling(opening[:skipped], strict.slots(r)) - c.cost
				rhythms = append(rhythms, r)
			}
		}
	}
	slices.SortStableFunc(rhythms, func(a, b rhythm) int { return cmp.Compare(b.ceiling, a.ceiling) })
	return rhythms
}

// opening reads the first boards as the start, up to a few that are something else.
func (f *fitter) opening() (opening []slot) {
	const mostStrangers = 6
	strict, strangers := f.strict(), 0
	for i, board := range f.boards[:min(len(f.boards)-1, longestOpening)] {
		s := strict.fitSlot([]shot{{board, i, 0}}, []timing{{f.lastPhase(), 0}}, nil)
		if s.score <= 0 {
			strangers++
		}
		if strangers > mostStrangers {
			break
		}
		opening = append(opening, s)
	}
	return opening
}

type slotKey struct {
	clock                *clock
	first, period, named int
	exact                bool
}

func (f *fitter) slots(r rhythm) (slots []slot) {
	for position := range r.period {
		key := slotKey{r.clock, r.skipped + position, r.period, position % max(f.options.period(), 1), f.exact}
		s, known := f.fitted[key]
		if !known {
			var shots []shot
			for index := key.first; index < len(f.boards); index += r.period {
				shots = append(shots, shot{f.boards[index], index, r.clock.step(index, len(shots))})
			}
			s = f.fitSlot(shots, f.timings(*r.clock, position), f.options.layersAt(position))
			s.cost = costOfMixing * float64(f.mixing(shots, *r.clock))
			f.fitted[key] = s
		}
		slots = append(slots, s)
	}
	return slots
}

// byHeading gives each heading a slot, for logs in which some prints come and go.
func (f *fitter) byHeading() plan {
	var headings []string
	shots := map[string][]shot{}
	for index, board := range f.boards {
		if shots[board.Heading] == nil {
			headings = append(headings, board.Heading)
		}
		shots[board.Heading] = append(shots[board.Heading], shot{board, index, len(shots[board.Heading]) + 1})
	}
	if len(headings) > longestPeriod || f.options.isTimed() {
		return plan{score: math.Inf(-1)}
	}
	var made plan
	for _, heading := range headings {
		s := f.fitSlot(shots[heading], f.timings(clock{}, 0), nil)
		s.cost = costOfMixing * float64(f.mixing(s.shots, clock{}))
		made.slots = append(made.slots, s)
	}
	return f.weigh(made, costOfSlot)
}

// on scores the same reading against another run.
func (p plan) on(f *fitter) plan {
	f.alike = map[comparison]float64{}
	p.slots = slices.Clone(p.slots)
	for i, s := range p.slots {
		p.slots[i].tracks = make([]track, len(s.tracks))
		for j, t := range s.tracks {
			p.slots[i].tracks[j] = f.tally(f.follow(t))
		}
	}
	p.trusted = p.tracks()
	return p
}

func (p plan) tracks() (tracks []*track) {
	for _, s := range p.slots {
		for i := range s.tracks {
			tracks = append(tracks, &s.tracks[i])
		}
	}
	return tracks
}
