package departure

import (
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/problem"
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

func newVerdict(p *problem.Problem, subject *run, matches []*match, options Options) *verdict {
	v := &verdict{scene: p.Scene(), subject: subject}
	for _, c := range matches {
		if progress := c.follow(subject); (progress.held > 0 || progress.failure != nil) && (!options.Exact || !c.doubtful) {
			v.results = append(v.results, result{c, progress})
		}
	}
	v.finding = subject.ending(v.results)
	v.sumUp()
	departing, mistimed := v.departing(), v.mistimed(matches)
	if mistimed != nil && (departing == nil || departing[0].failure.step >= mistimed[0].failure.step) {
		v.depart(mistimed)
		if d := v.finding.Departure; !d.Surplus {
			d.Abandoned, d.Source = true, subject.lastLooks(v.first.variable)
		}
	} else if departing != nil {
		v.depart(departing)
		v.finding.Misreadings = misreadingsThatFit(p, subject, matches)
	}
	v.finding.LastStep = subject.endOf(v.stepOfCase()).Step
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

// departing lists the results that fail, earliest first.
func (v *verdict) departing() (failing []result) {
	for _, r := range v.results {
		if r.failure != nil && r.failure.wrong != nil && !slices.ContainsFunc(v.results, r.isClearedBy) {
			failing = append(failing, r)
		}
	}
	rank := func(r result) []int { // of equals, a whole board of a variable says the most
		return []int{r.failure.step, toInt(v.isDisputed(r)), r.phase, toInt(r.lone), toInt(r.isSecondary()), toInt(isPrint(r.variable)), r.failure.time}
	}
	slices.SortStableFunc(failing, func(a, b result) int { return slices.Compare(rank(a), rank(b)) })
	return failing
}

// isClearedBy reports whether another result finds the same thing right, at that time or later.
func (r result) isClearedBy(other result) bool {
	switch {
	case other.quantity != r.quantity || other.last.step < r.failure.step:
		return false
	case r.lone, r.failure.moment.scene.Backtracks, isPrint(r.variable) && !isPrint(other.variable) && other.isExact():
		// It may be a scratch variable, a copy in another branch, or a print that was misread.
		return other.last.reaches(r.failure)
	case other.variable != r.variable || other.isRough() != r.isRough() || other.ghosts != r.ghosts:
		return false
	}
	// If both look for a step's end in the loop's next turn, and one finds it, the rest is that turn's doing.
	return other.overrules(&other.last, r.match, r.failure) || other.offset < 0 && r.offset < 0 && other.phase >= r.phase
}

// isDisputed reports whether a failing result's layer was seen to be right in that phase all the same.
// The result may then have the wrong phase, so any other that fails in the step is better told.
func (v *verdict) isDisputed(r result) bool {
	return r.layer >= 0 && slices.ContainsFunc(v.results, func(other result) bool {
		return other.layer == r.layer && !other.lone && other.isRough() == r.isRough() && other.phase == r.phase && other.last.step >= r.failure.step &&
			(other.variable != r.variable || other.sites[0] != r.sites[0])
	})
}

func toInt(is bool) int {
	if is {
		return 1
	}
	return 0
}
