package logdiff

import "slices"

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
		clocks = append(clocks, clock{step: func(index, _ int) int { return f.counter[index] }, shifts: []int{0, 1, -1}, cost: costOfForm})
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

// mixing counts the signs that a slot's boards come from different statements, or not one from each
// step. The start often has a heading of its own.
func (f *fitter) mixing(shots []shot, c clock) (signs int) {
	const most = 3
	for i := 1; i < min(len(shots), most+1); i++ {
		if shots[i].Heading != shots[i-1].Heading && (i > 1 || len(shots) == 2) {
			signs++
		}
		if c.shifts == nil && f.counts && f.counter[shots[i-1].index] >= 0 &&
			f.counter[shots[i].index] != f.counter[shots[i-1].index]+1 {
			signs++
		}
	}
	return signs
}

func countsSteps(counter []int) bool {
	return counter != nil && !skipsSteps(counter) && counter[len(counter)-1] > max(counter[0], 0)
}
