package logdiff

import (
	"math"
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/logdiff/boards"
)

// judgeSearch compares a log of arrival times or visited marks. Pieces are not compared: they show
// one route of many.
func (s subject) judgeSearch() (finding Finding, fits bool) {
	truth := newSearch(s.truth)
	printed := slices.DeleteFunc(slices.Clone(s.boards), truth.isEcho)
	if len(printed) < len(s.boards) {
		finding.Notes = append(finding.Notes, noteEcho.With())
	}
	t := truth.read(printed)
	if t == nil {
		return finding, false
	}
	if t.visited {
		t = s.timeMarks(truth, t)
	}

	how, ids := partial, s.misreadTables(t)
	if s.answer.isWrong() && (ids != nil || len(t.boards) == 1 && slices.Max(t.times) > 0 || t.untimed && len(t.boards) == 1) {
		how = finished
	}
	step, cells := truth.firstDifference(t, how)
	if cells != nil && ids == nil && !s.answer.isWrong() && !s.options.Exact {
		t, step, cells = s.excuse(truth, t, &finding)
	}
	if cells != nil && ids == nil && s.options.Layers == nil && !truth.spreads(t) && truth.likeness(t) < strongLikeness {
		return finding, false
	}

	finding.Reading = []Use{t.use(truth)}
	if cells == nil {
		finding.Boards, finding.Reached = len(t.boards), truth.horizon(t)
		finding.Complete = finding.Reached >= min(truth.finish()-1, slices.Max(truth.arrivals))
		if finding.Reached = min(finding.Reached, slices.Max(truth.arrivals)); !t.visited {
			finding.Reached = min(finding.Reached, slices.Max(t.times))
		}
		return finding, true
	}
	finding.Reached, finding.Misreadings = step-1, ids
	finding.Departure = truth.departure(t, step, cells)
	finding.Departure.Phase, finding.Departure.Frames = s.truth.lastPhase(), s.truth.frames(step)
	return finding, true
}

// timeMarks reads marks as one board for each step, where that agrees or a fault is certain.
// Boards printed at each turn of a queue can look the same, and tell no times.
func (s subject) timeMarks(truth *search, marks *table) *table {
	if first := s.options.FirstStep; first != nil {
		t, _ := truth.bySecond(marks, *first)
		return t
	}
	best, latest := marks, -1
	for first := 0; first <= 1 && len(marks.boards) > 1; first++ {
		t, floods := truth.bySecond(marks, first)
		step, cells := truth.firstDifference(t, partial)
		if cells != nil && (s.answer.isWrong() || floods && !s.answer.isRight() && latest < math.MaxInt) && s.misreadTables(t) != nil {
			return t
		}
		if floods && step > latest && (cells == nil || s.answer.isWrong()) {
			best, latest = t, step
		}
	}
	return best
}

// misreadTables lists the known misreadings that give this table and the log's answer.
func (s subject) misreadTables(t *table) (ids []string) {
	how := partial
	if s.answer.line > 0 {
		how = finished
	}
	for _, reading := range misreadings(s.problem) {
		misread := newSearch(record(s.truth.scene, s.instance, reading, 0))
		if misread.start < 0 || !s.answer.allows(s.instance.Play(reading, nil)) {
			continue
		}
		if _, cells := misread.firstDifference(t, how); cells == nil {
			ids = withID(ids, reading)
		}
	}
	return ids
}

// excuse allows for what right searches leave in their tables, and for other boards among them.
func (s subject) excuse(truth *search, t *table, finding *Finding) (_ *table, step int, cells []int) {
	for _, board := range slices.Backward(t.boards) {
		if alone := truth.read([]*boards.Board{board}); alone != nil && len(t.boards) > 1 {
			if _, cells := truth.firstDifference(alone, finished); cells == nil {
				return alone, math.MaxInt, nil
			}
		}
	}
	step, cells = truth.firstDifference(t, lenient)
	isBlank := func(at int) bool { return t.times[at] == frame.NotReached }
	isRoute := s.answer.isRight() && truth.finish() != math.MaxInt && !isBlank(truth.goal) && truth.likeness(t) > strongLikeness &&
		!slices.ContainsFunc(cells, func(at int) bool { return !isBlank(at) })
	if cells == nil || isRoute {
		finding.Notes = append(finding.Notes, noteExcused.With())
		return t, math.MaxInt, nil
	}
	return t, step, cells
}

// spreads reports whether a table looks like any search at all: nearly every time has an earlier
// one close by.
func (s *search) spreads(t *table) bool {
	sources := 0
	for at, time := range t.times {
		isEarlier := func(next int) bool { return t.times[next] != frame.NotReached && t.times[next] < time }
		leadsToEarlier := func(next int) bool { return isEarlier(next) || slices.ContainsFunc(s.neighbours(next), isEarlier) }
		if time > 1 && !slices.ContainsFunc(s.neighbours(at), leadsToEarlier) {
			sources++
		}
	}
	return sources <= 1 && slices.Contains(t.times, 0) && (t.visited || slices.Max(t.times) > 0)
}

func (t *table) use(s *search) Use {
	use := Use{Line: t.boards[0].Line, Parts: 1, Layer: s.layer, Timeless: !t.visited || t.untimed, Form: "plain", FormName: formArrival}
	switch {
	case t.untimed:
		use.Form, use.FormName = "visited", formVisited
	case t.visited:
		use.Form, use.FormName, use.FirstStep = "visited-by-step", formVisitedByStep, t.seconds-len(t.boards)+1
	case t.shift == 1:
		use.Form, use.FormName = "from-1", formArrivalFromOne
	}
	return use
}

func (s *search) departure(t *table, step int, cells []int) *Departure {
	board, printed := t.boards[len(t.boards)-1], t.sources
	if t.visited && !t.untimed {
		board = t.boards[min(max(step-t.use(s).FirstStep, 0), len(t.boards)-1)]
		printed = board.Cells
	}
	d := &Departure{Size: s.Size, Step: step, Layer: s.layer, Line: board.Line}
	empty, full := &boards.Cell{Text: "-1", Values: []int{-1}}, &boards.Cell{Text: "1", Values: []int{1}}
	if t.visited {
		empty = &boards.Cell{Text: "0", Values: []int{0}}
	}
	for at, cell := range printed {
		if t.visited && isMarked(cell) {
			full = cell
		} else if (t.visited || t.times[at] == frame.NotReached) && len(cell.Values) > 0 {
			empty = cell
		}
	}
	for at, cell := range printed {
		truth, departs := s.arrivals[at], slices.Contains(cells, at)
		expected, value, actual := cell.Text, truth+t.shift, t.times[at]+t.shift
		switch {
		case !departs && (t.visited || t.times[at] == frame.NotReached || t.times[at] == truth):
		case truth == frame.NotReached || t.visited && isMarked(cell):
			expected, value = empty.Text, empty.Values[0]
		case t.visited:
			expected, value = full.Text, 1
		default:
			expected = boards.Spell(value)
		}
		if (t.visited || t.times[at] == frame.NotReached) && len(cell.Values) > 0 {
			actual = slices.Max(cell.Values)
		}
		d.Printed, d.Expected = append(d.Printed, cell.Text), append(d.Expected, expected)
		if departs {
			d.Cells = append(d.Cells, Difference{grid.PointAt(at, s.Columns), number(value, frame.NotReached), number(actual, frame.NotReached)})
		}
	}
	return d
}
