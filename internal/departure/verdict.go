package departure

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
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

func newVerdict(p *problem.Problem, subject *run, matches []*match, options Options) *verdict {
	v := &verdict{scene: p.Scene(), subject: subject}
	for _, c := range matches {
		if progress := c.follow(subject); (progress.held > 0 || progress.failure != nil) && !(options.Exact && c.doubtful) {
			v.results = append(v.results, result{c, progress})
		}
	}
	v.finding = subject.ending(v.results)
	v.sumUp()
	if departing := v.departing(); departing != nil {
		v.first = &departing[0]
		v.finding.Departure = v.describe(departing)
		v.finding.Case, v.finding.ToItsEnd, v.finding.Complete = v.caseOf(v.first.failure.step), false, false
		v.finding.Misreadings = misreadingsThatFit(p, subject, matches)
	}
	v.finding.LastStep = subject.at(v.stepOfCase(), len(v.scene.Phases)).Step
	v.finding.Reading, v.finding.Frames = v.reading(), v.frames()
	v.finding.Case += max(options.Case-1, 0)
	return v
}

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
			return other.variable == r.variable && other.quantity == r.quantity && other.isRough() == r.isRough() && other.ghosts == r.ghosts &&
				other.last.step > 0 && other.last.time >= r.failure.time && other.last.step >= r.failure.step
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
	}
	for i, layer := range v.scene.Layers {
		found := func(r result) bool {
			return r.layer == i && (!r.isRough() || r.role != frame.Timer && r.role != frame.Arrival && !r.listed)
		}
		if v.matters(i) && !slices.ContainsFunc(v.results, found) {
			f.Unseen = append(f.Unseen, layer.Name)
		}
	}
	stopped := slices.ContainsFunc(v.results, func(r result) bool { return r.failure != nil || r.stopped })
	f.ToItsEnd = f.Boards > 0 && !stopped && v.subject.outcome.Status == program.Finished && !v.subject.cut && (v.subject.whole || last.step < v.subject.lastStep()-1)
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
	use := Use{Layer: r.quantity.id, Name: r.name, Form: r.form.id, FormName: r.label, Phase: r.phase, Part: r.index()}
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

// nameOf leaves out the function of a local, as the program's own code does.
func (v *verdict) nameOf(r result) string {
	return r.variable[strings.LastIndexByte(r.variable, '.')+1:] + r.member
}

func (v *verdict) describe(departing []result) *Departure {
	r := departing[0]
	seen := r.failure
	m := seen.moment
	d := &Departure{Step: m.Step, Phase: r.phase, Layer: r.quantity.id, Name: r.name, Actual: seen.board.cells, Listed: r.listed && r.takes != one && !r.isRough()}
	if !IsSearch(v.scene) {
		d.Step = seen.step
	}
	if !r.lone {
		d.Rows, d.Columns = m.Rows, m.Columns
	}
	if !isPrint(r.variable) {
		d.Variable = v.nameOf(r)
	}
	for _, other := range slices.Backward(departing) {
		if isPrint(other.variable) && other.failure.step == seen.step && other.layer == r.layer {
			d.LogLine = other.failure.time
		}
	}
	d.Expected = r.expected(seen)
	if r.takes == tally {
		d.Expected, d.Actual = r.asCounts(d.Expected, m), r.asCounts(d.Actual, m)
	}
	for _, cell := range seen.wrong {
		difference := Difference{Point: grid.PointAt(cell, m.Columns), Expected: d.Expected[cell], Actual: d.Actual[cell]}
		if r.lone && r.layer >= 0 {
			difference.Point = m.Cell(slices.Index(m.Layers[r.layer], 1))
		}
		difference.Unreached = r.role == frame.Arrival && m.Layers[r.layer][cell] == frame.NotReached
		d.Cells = append(d.Cells, difference)
	}
	if r.role == frame.Arrival {
		d.keepEarliest(r, m)
	}
	d.Events = eventsUpTo(v.subject.input.Cases()[v.caseOf(seen.step)-1], d)
	return d
}

// expected is the program's board with the wrong cells put right, in its own convention.
func (r result) expected(seen *sighting) [][]int {
	cells, wants := slices.Clone(seen.board.cells), r.wants(seen.moment)
	var blank []int
	for cell, w := range wants {
		if w.rule == exactly && len(w.values) == 0 && !slices.Contains(seen.wrong, cell) {
			blank = cells[cell]
			break
		} else if r.takes == one || r.takes == length {
			blank = []int{0}
		}
	}
	for _, cell := range seen.wrong {
		if cells[cell] = wants[cell].values; len(cells[cell]) == 0 || wants[cell].rule == orBlank {
			cells[cell] = blank
		}
	}
	return cells
}

// asCounts turns lists of directions back into a count for each.
func (r result) asCounts(cells [][]int, m *moment) (counts [][]int) {
	for i, ways := range cells {
		counts = append(counts, make([]int, r.skip+len(m.scene.Directions)))
		for _, way := range ways {
			counts[i][r.skip+way-1]++
		}
	}
	return counts
}

// keepEarliest dates a search's departure. Its later cells only follow from the first.
func (d *Departure) keepEarliest(r result, m *moment) {
	stepOf := func(cell Difference) int {
		step := m.Step
		if !cell.Unreached {
			step = m.Layers[r.layer][cell.Index(m.Columns)]
		}
		if !r.isRough() && len(cell.Actual) == 1 && r.blank(cell.Actual[0], m) == 0 && (cell.Unreached || cell.Actual[0]-r.shift < step) {
			step = cell.Actual[0] - r.shift
		}
		return step
	}
	d.Step = stepOf(slices.MinFunc(d.Cells, func(a, b Difference) int { return stepOf(a) - stepOf(b) }))
	d.Cells = slices.DeleteFunc(d.Cells, func(cell Difference) bool { return stepOf(cell) > d.Step })
}

// eventsUpTo gathers the step's events as far as the departure. Of very many, views tell the first
// few, so those about the departing cells then come first.
func eventsUpTo(input *problem.Instance, d *Departure) (events []frame.Event) {
	const many = 6
	input.Play(nil, func(f *frame.Frame) bool {
		if f.Step == d.Step && (f.Phase <= d.Phase || events == nil) {
			events = append(events, f.Events...)
		}
		return f.Step <= d.Step
	})
	remoteness := func(event frame.Event) int {
		return toInt(!slices.ContainsFunc(d.Cells, func(cell Difference) bool { return slices.Contains(event.Cells, cell.Point) }))
	}
	if len(events) > many {
		slices.SortStableFunc(events, func(a, b frame.Event) int { return remoteness(a) - remoteness(b) })
	}
	return events
}

// ending tells how a run ended.
func (r *run) ending(results []result) *Finding {
	f := &Finding{Answer: r.answer, RightAnswer: r.right, Outcome: r.outcome, CutAfter: r.cutAfter}
	if r.outcome.Status != program.Crashed {
		return f
	}
	f.Crash = &Crash{Line: crashLine(r.log)}
	for _, result := range results {
		for _, at := range result.sites {
			if visits := r.visits[at]; len(visits) > 0 && at.every >= 0 && r.steps[0] != nil {
				f.Crash.Step = max(f.Crash.Step, visits[len(visits)-1].count)
			}
		}
	}
	if r.cut || f.Crash.Step > r.lastStep()+1 {
		f.Crash.Step = 0
	}
	return f
}

// crashLine finds the program's own innermost line in a Python or Java trace.
func crashLine(log string) int {
	log = log[max(0, len(log)-1<<14):]
	found := regexp.MustCompile(`(?m)^\s+at [\w$]+\.[\w$<>]+\(\w+\.java:(\d+)\)`).FindStringSubmatch(log)
	for _, found = range regexp.MustCompile(`File "[^"/\\<]*", line (\d+)`).FindAllStringSubmatch(log, -1) {
	}
	if found == nil {
		return 0
	}
	line, _ := strconv.Atoi(found[1])
	return line
}
