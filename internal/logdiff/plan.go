package logdiff

import (
	"math"
	"slices"
)

// A plan is a reading of a whole log: boards before the loop, then slots that take turns.
type plan struct {
	opening []slot // one board each, which is the start or of no interest
	slots   []slot
	score   float64
}

const (
	longestOpening = 20
	longestPeriod  = 16
)

// A clock gives the step of the board with an index, in some turn of the loop.
type clock struct {
	step    func(index, turn int) int
	shifts  []int
	cost    float64
	oneTurn bool
}

// clocks lists the ways to tell the step: by counting from the first, by the log's own headings,
// or as the last one for a print that follows the loop.
func (f *fitter) clocks() []clock {
	if first := f.options.FirstStep; first != nil {
		return []clock{{step: func(_, turn int) int { return *first + turn }, shifts: []int{0}}}
	}
	clocks := []clock{{step: func(_, turn int) int { return turn + 1 }}}
	if skipsSteps(f.counter) {
		clocks = append(clocks, clock{step: func(index, _ int) int { return f.counter[index] }, shifts: []int{0, 1, -1}, cost: costOfSkip})
	}
	if !f.cut && f.lastStep() > 1 {
		clocks = append(clocks, clock{step: func(int, int) int { return f.lastStep() }, shifts: []int{0}, cost: costOfSlot, oneTurn: true})
	}
	return clocks
}

func skipsSteps(counter []int) bool {
	before := 0
	return slices.ContainsFunc(counter, func(number int) bool {
		skips := number > before+1
		before = max(number, 0)
		return skips
	})
}

// timings lists the last phase first, since a layer that several phases share is reported there.
func (f *fitter) timings(c clock, position int) (timings []timing) {
	phases := []int{f.lastPhase()}
	for phase := range f.lastPhase() {
		phases = append(phases, phase)
	}
	if named := f.options.Phases; named != nil {
		phases = named[position%len(named):][:1]
	}
	for _, phase := range phases {
		for _, shift := range c.shifts {
			timings = append(timings, timing{phase, shift})
		}
		if c.shifts == nil {
			timings = append(timings, timing{phase, 0})
		}
	}
	if c.shifts == nil && phases[0] == f.lastPhase() { // the start comes first
		timings = slices.Insert(timings, 1, timing{f.lastPhase(), -1})
	}
	return timings
}

// bestPlan tries every opening, period and clock.
func (f *fitter) bestPlan() plan {
	f.alike = map[comparison]float64{}
	best, opening := plan{score: math.Inf(-1)}, f.opening()
	for _, c := range f.clocks() {
		for period := 1; period <= min(max(longestPeriod, f.options.period()), len(f.boards)); period++ {
			if named := f.options.period(); named > 0 && period != min(named, len(f.boards)) {
				continue
			}
			fitted := map[[2]int]slot{}
			for skipped := 0; skipped <= len(opening) && skipped+period <= len(f.boards); skipped++ {
				if c.oneTurn && skipped+period != len(f.boards) {
					continue
				}
				if tried := f.periodic(c, opening[:skipped], period, fitted); tried.score > best.score+1e-9 {
					best = tried
				}
			}
		}
	}
	if tried := f.byHeading(); tried.score > best.score {
		return tried
	}
	return best
}

func (f *fitter) opening() (opening []slot) {
	strict := *f
	strict.exact = true
	for i, board := range f.boards[:min(len(f.boards)-1, longestOpening)] {
		opening = append(opening, strict.fitSlot([]shot{{board, i, 0}}, []timing{{f.lastPhase(), 0}}, nil))
	}
	return opening
}

func (f *fitter) periodic(c clock, opening []slot, period int, fitted map[[2]int]slot) plan {
	made := plan{opening: opening, score: -c.cost}
	for _, s := range opening {
		made.score += s.score - costOfSkip
	}
	for position := range period {
		key := [2]int{len(opening) + position, position % max(f.options.period(), len(f.options.Phases), 1)}
		if _, known := fitted[key]; !known {
			var shots []shot
			for index := key[0]; index < len(f.boards); index += period {
				shots = append(shots, shot{f.boards[index], index, c.step(index, len(shots))})
			}
			s := f.fitSlot(shots, f.timings(c, position), f.options.layersAt(position))
			s.score -= costOfSlot + costOfMixing*float64(mixing(shots))
			fitted[key] = s
		}
		made.slots = append(made.slots, fitted[key])
		made.score += fitted[key].score
	}
	return made
}

// mixing counts the changes of heading in a slot. The start often has a heading of its own.
func mixing(shots []shot) (changes int) {
	for i := 1; i < len(shots) && shots[i].index < window; i++ {
		if shots[i].Heading != shots[i-1].Heading && (i > 1 || len(shots) == 2) {
			changes++
		}
	}
	return changes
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
	if len(headings) > longestPeriod || f.options.period() > 0 || f.options.Phases != nil || f.options.FirstStep != nil {
		return plan{score: math.Inf(-1)}
	}
	made := plan{score: -costOfSlot}
	for _, heading := range headings {
		s := f.fitSlot(shots[heading], f.timings(clock{}, 0), nil)
		made.slots, made.score = append(made.slots, s), made.score+s.score-costOfSlot
	}
	return made
}

// on scores the same reading against another run.
func (p plan) on(f *fitter) plan {
	f.alike = map[comparison]float64{}
	p.slots = slices.Clone(p.slots)
	for i, s := range p.slots {
		p.slots[i].tracks = make([]track, len(s.tracks))
		for j, t := range s.tracks {
			p.slots[i].tracks[j] = f.follow(t)
		}
	}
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
