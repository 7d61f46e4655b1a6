package departure

import (
	"cmp"
	"slices"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/problem"
	"sangeo/internal/program"
)

// A result is how far a match holds on the input in question.
type result struct {
	*match
	progress
}

// A verdict turns the results of the trusted matches into a finding.
type verdict struct {
	scene   *frame.Scene
	subject *run
	results []result
	first   *result // the one that departs
	finding *Finding
}

func newVerdict(p *problem.Problem, subject *run, matches []*match, lessons []*run, options Options) *verdict {
	v := &verdict{scene: p.Scene(), subject: subject}
	for _, c := range matches {
		if progress := c.follow(subject); (progress.held > 0 || progress.failure != nil) && (!options.Exact || !c.doubtful) {
			v.results = append(v.results, result{c, progress})
		}
	}
	v.finding = subject.ending(v.results)
	v.sumUp()
	if departing := v.departing(); departing != nil {
		v.depart(departing)
		v.finding.Misreadings = misreadingsThatFit(p, subject, matches)
	} else if abandoning := v.abandoning(lessons); abandoning != nil {
		v.depart(abandoning)
		v.finding.Departure.Abandoned, v.finding.Departure.Source = true, subject.lastTurn()
	}
	v.finding.LastStep = subject.at(v.stepOfCase(), len(v.scene.Phases)).Step
	if v.finding.Reading = v.reading(); v.first != nil || v.finding.Crash == nil || v.finding.Reached > 0 { // else there is no run to see
		v.finding.Frames = v.frames()
	}
	v.finding.Case += max(options.Case-1, 0)
	return v
}

func (v *verdict) depart(departing []result) {
	v.first = &departing[0]
	v.finding.Departure = v.describe(departing)
	v.finding.Case, v.finding.ToItsEnd, v.finding.Complete = v.caseOf(v.first.failure.step), false, false
}

func (v *verdict) isEmpty() bool { return v.finding.Boards == 0 && v.first == nil }

func (v *verdict) caseOf(step int) int {
	if IsSearch(v.scene) {
		return max(step, 1)
	}
	return 1
}

func (v *verdict) stepOfCase() int {
	if IsSearch(v.scene) {
		return v.finding.Case
	}
	return v.subject.lastStep()
}

// departing lists the results that fail, earliest first. A failure does not count if another match
// finds the same variable right at that time or later.
func (v *verdict) departing() (failing []result) {
	for _, r := range v.results {
		if r.failure != nil && r.failure.wrong != nil && !slices.ContainsFunc(v.results, func(other result) bool {
			if r.lone && other.quantity == r.quantity { // a scratch variable, if another is right
				return other.last.step > r.failure.step || other.last.step == r.failure.step && other.phase >= r.phase
			} else if v.scene.Backtracks {
				return other.quantity == r.quantity && other.last.step > 0 && other.phase >= r.phase
			}
			return other.variable == r.variable && other.quantity == r.quantity && other.isRough() == r.isRough() && other.ghosts == r.ghosts &&
				other.last.step > 0 && (other.overrules(&other.last, r.match, r.failure) || other.last.step >= r.failure.step && isTwin(other, r))
		}) {
			failing = append(failing, r)
		}
	}
	rank := func(r result) []int { // of equals, a whole board of a variable says the most
		return []int{r.failure.step, r.phase, toInt(r.lone), toInt(v.isSecondary(r)), toInt(isPrint(r.variable)), r.failure.time}
	}
	slices.SortStableFunc(failing, func(a, b result) int { return slices.Compare(rank(a), rank(b)) })
	return failing
}

// isTwin reports whether two results look for the end of a step in the loop's next turn. If the first
// has found it there, what the second sees is the next step's doing.
func isTwin(first, second result) bool {
	return first.offset < 0 && second.offset < 0 && first.phase >= second.phase
}

func (v *verdict) isSecondary(r result) bool {
	return r.isRough() || r.isDetail() || r.layer >= 0 && v.scene.Layers[r.layer].Hidden
}

func toInt(is bool) int {
	if is {
		return 1
	}
	return 0
}

// sumUp fills in what agrees.
func (v *verdict) sumUp() {
	f, last := v.finding, sighting{}
	type source struct {
		variable string
		at       site
	}
	boards := map[source]int{}
	for _, r := range v.results {
		key := source{variable: r.variable}
		if isPrint(r.variable) {
			key.at = r.sites[0]
		}
		boards[key] = max(boards[key], r.held)
		if !r.lone && (last.moment == nil || r.last.step > last.step) {
			last = r.last
		}
	}
	for name, printed := range v.subject.variables {
		isBoard := isPrint(name) && len(printed[0].value.Items) >= v.subject.lastMoment().Rows
		if isBoard && !slices.ContainsFunc(v.results, func(r result) bool { return r.variable == name }) && (f.Unread == 0 || printed[0].time < f.Unread) {
			f.Unread = printed[0].time
		}
	}
	for _, held := range boards {
		f.Boards += held
	}
	if f.Case = v.caseOf(last.step); last.moment != nil {
		f.Reached, f.Complete = last.moment.Step, v.subject.whole && last.step == v.subject.lastStep()
		if f.Crash != nil && f.Crash.Step == last.step { // a part of that step may well agree
			f.Reached, f.Complete = max(0, f.Reached-1), false
		}
	}
	for i, layer := range v.scene.Layers {
		if v.matters(i) && !v.sees(i, func(result) bool { return true }) {
			f.Unseen = append(f.Unseen, layer.Name)
		}
	}
	seenToEnd := !f.Complete || IsSearch(v.scene) || v.seesEndOf(last.step)
	stopped := slices.ContainsFunc(v.results, func(r result) bool { return r.failure != nil || r.stopped })
	f.GoesOn = f.Complete && !stopped && len(v.subject.visits[v.subject.head]) > last.step+1 && slices.ContainsFunc(v.results, func(r result) bool { return r.showsStart(v.subject, v.subject.head) })
	// If the state is wrong on other inputs, that is more likely to be the fault here too, in a way unseen.
	isSound := !slices.ContainsFunc(v.results, func(r result) bool { return r.failures() > 0 })
	f.ToItsEnd = isSound && last.step > 0 && seenToEnd && !stopped && v.subject.outcome.Status == program.Finished && !v.subject.cut && (v.subject.whole || last.step < v.subject.lastStep()-1)
}

// sees reports whether some of the results show a whole layer, in a form that hides no fault.
func (v *verdict) sees(layer int, counts func(result) bool) bool {
	var axes [2]bool // of a lone piece
	for _, r := range v.results {
		hides := r.doubtful || r.isDetail() && r.listed || r.isRough() && (r.role == frame.Arrival || r.listed)
		switch {
		case r.layer != layer || hides || !counts(r):
		case r.lone:
			axes[r.field] = true
		default:
			return true
		}
	}
	return axes[0] && axes[1]
}

// seesEndOf reports whether all that a step hands on to the next was seen to be right.
func (v *verdict) seesEndOf(step int) bool {
	for layer := range v.scene.Layers {
		if v.matters(layer) && !v.sees(layer, func(r result) bool {
			return r.last.step > step || r.last.step == step && r.last.moment.isAsAtEndOf(step, layer) && !v.changesInTurn(r)
		}) {
			return false
		}
	}
	return true
}

// mayBeLeftOver reports whether a wrong trail is what the step before left, since the rules have not
// touched it since, and it was not seen then.
func (v *verdict) mayBeLeftOver(wrong result) bool {
	step := wrong.failure.step - 1
	isLeft := func(m *moment) bool {
		return slices.Equal(m.Layers[wrong.layer], v.subject.at(step, len(v.scene.Phases)).Layers[wrong.layer])
	}
	return wrong.layer >= 0 && isLeft(wrong.failure.moment) &&
		!v.sees(wrong.layer, func(r result) bool { return r.last.step > step || r.last.step == step && isLeft(r.last.moment) })
}

// changesInTurn reports whether a variable was written again after it was last seen to be right, and
// before the loop came round.
func (v *verdict) changesInTurn(r result) bool {
	turns, changes := v.subject.visits[v.subject.head], v.subject.variables[r.variable]
	return r.last.step < len(turns) && !isPrint(r.variable) && version(changes, turns[r.last.step].time) > version(changes, r.last.time) &&
		r.showsStart(v.subject, v.subject.head) // else the turns do not begin where the steps do
}

// matters reports whether a layer is part of the state that carries over from step to step.
func (v *verdict) matters(layer int) bool {
	about, t := v.scene.Layers[layer], v.subject.truth
	if IsSearch(v.scene) {
		return about.Role == frame.Arrival
	}
	start := t.steps[0][0]
	for step := range t.steps {
		if !about.Hidden && !slices.Equal(t.at(step, len(v.scene.Phases)).Layers[layer], start.Layers[layer]) {
			return true
		}
	}
	return false
}

// reading lists every print, and for each quantity the variable that shows it best.
func (v *verdict) reading() (uses []Use) {
	results := slices.Clone(v.results)
	rank := func(r result) []int {
		return []int{toInt(v.first == nil || r.match != v.first.match), toInt(v.isSecondary(r)), strings.Count(r.variable, "."), -r.last.step, len(r.variable)}
	}
	slices.SortStableFunc(results, func(a, b result) int { return slices.Compare(rank(a), rank(b)) })
	for _, r := range results {
		use := v.use(r)
		if !slices.ContainsFunc(uses, func(other Use) bool {
			isCoarser := r.isRough() || r.layer >= 0 && v.scene.Layers[r.layer].Hidden
			return other.Line == use.Line && (other.Name == use.Name || isCoarser && other.Variable == use.Variable)
		}) {
			uses = append(uses, use)
		}
	}
	slices.SortStableFunc(uses, func(a, b Use) int { return cmp.Or(a.Line-b.Line, toInt(a.Line > 0)*(a.Part-b.Part)) })
	return uses
}

func (v *verdict) use(r result) Use {
	use := Use{Layer: r.quantity.id, Name: r.name, Form: r.id, FormName: r.label, Phase: r.phase, Part: r.index()}
	if r.takes == tally {
		use.Form, use.FormName = [...]string{"counts", "counts-from-1"}[r.skip], formCounts
	}
	if !isPrint(r.variable) {
		use.Variable, use.FirstStep = v.nameOf(r), 1+r.offset
	} else if visits := v.subject.visits[r.sites[0]]; len(visits) > 0 {
		use.Line, use.FirstStep = visits[0].time, max(0, visits[0].count+r.offset)
	}
	return use
}
