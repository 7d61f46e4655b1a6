package departure

import (
	"cmp"
	"slices"

	"sangeo/internal/frame"
)

// A match says that a variable holds a quantity at some sites, once in each step.
type match struct {
	*viewer
	*form
	sites  []site // that saw the same values on every lesson
	phase  int
	offset int  // the step of a visit, less its count
	once   bool // it is compared in the first step only
	farOff bool // it is a guess that rests only on the start, a name or the answer

	blanks  blanks     // those that it was seen to use
	lessons []progress // on each lesson
}

// progress says how far a match holds on one run.
type progress struct {
	run      *run
	held     int // states that agree
	last     sighting
	evidence int // cells that agree, and hold something new
	changes  int // steps after the first in which there were some
	blanks   blanks
	habits   habits
	stopped  bool      // the variable grew too large to compare, or took the branches in another order
	failure  *sighting // the first state that differs
}

// habits is a set of the ways to treat an owner whose trail has run out.
type habits int

const (
	keeps habits = 1 << iota
	clears
)

// A sighting is one state of a variable, and the moment that it should show.
type sighting struct {
	step   int
	phase  int
	moment *moment
	site   site
	visit
	board board

	wrong   []int // cells
	fresh   int   // cells that should hold something new
	met     int   // those of them that do
	habits  habits
	emptied int // cells that should have lost what they held
}

// reaches reports whether a sighting is of the same moment as another, or of a later one.
func (s *sighting) reaches(other *sighting) bool {
	return s.step > other.step || s.step == other.step && s.phase >= other.phase
}

func (s *sighting) atStake() int { return max(s.fresh, len(s.wrong)) }

// follow compares the variable with the rules, step by step, until they differ.
func (c *match) follow(r *run) (p progress) {
	p.run = r
	var before []want
	if start := r.at(0, 0); start != nil {
		before = c.wants(start)
	}
	for step := range r.steps {
		seen, found := c.look(r, step)
		if !found || c.once && step > 1 {
			continue
		}
		if seen.board.kept > 0 && seen.moment.count+1 >= seen.board.kept {
			p.stopped = true // the recording may have left some out
			break
		}
		wants := c.wants(seen.moment)
		used := c.compare(&seen, wants, before)
		if p.held > 0 && seen.wrong == nil && slices.ContainsFunc(wants, want.isTelling) { // else any empty board would do
			seen.met += seen.emptied
		}
		switch {
		case seen.board.cells == nil && step > 0:
			p.failure = &seen
			return p
		case seen.board.cells == nil, seen.wrong != nil && step == 0:
			continue // programs set up their state in any order
		case seen.wrong != nil && c.isOnOtherBranch(seen):
			p.stopped = true
			return p
		case seen.wrong != nil:
			p.failure = &seen
			return p
		case seen.met > 0 && p.last.step > 0 && (c.layer >= 0 || wants[0].values[0] != step): // any counter would equal the step
			p.changes++
		}
		seen.board, p.habits = board{}, p.habits|seen.habits
		p.held, p.last, p.evidence, p.blanks, before = p.held+1, seen, p.evidence+seen.met, p.blanks|used, wants
	}
	return p
}

// look finds the variable's state for a step. Where its sites disagree, it prefers one that is right.
func (c *match) look(r *run, step int) (first sighting, found bool) {
	m := r.at(step, c.phase)
	for _, at := range c.sites {
		time, visited := r.timeOf(at, step-c.offset)
		if !visited || m == nil {
			continue
		}
		seen := sighting{step: step, phase: c.phase, moment: m, site: at, visit: visit{time, step - c.offset}, board: c.boardAt(r, time, m)}
		if len(c.sites) == 1 || c.fits(seen.board, m) {
			return seen, true
		} else if !found {
			first, found = seen, true
		}
	}
	return first, found
}

func (c *match) fits(b board, m *moment) bool {
	if b.cells == nil {
		return false
	}
	for cell, w := range c.wants(m) {
		if ok, used := c.accepts(b.cells[cell], w, m); !ok || used&^c.blanks != 0 {
			return false
		}
	}
	return true
}

// compare fills in how a sighting differs from what is wanted, and returns the blanks that it uses.
func (c *match) compare(seen *sighting, wants, before []want) (all blanks) {
	for cell, values := range seen.board.cells {
		w := wants[cell]
		ok, used := c.accepts(values, w, seen.moment)
		if ok = ok && used&^c.blanks == 0; !ok {
			seen.wrong = append(seen.wrong, cell)
		}
		if all |= used; ok && w.rule == orBlank && c.role == frame.Owner {
			seen.habits |= [...]habits{clears, keeps}[toInt(slices.Equal(values, w.values))]
		}
		switch isSearch := seen.moment.truth.steps[0] == nil; {
		case !c.lone && c.role != frame.Crowd && slices.Equal(w.values, []int{0}): // as on any fresh board
		case w.isTelling() && (isSearch || !slices.Equal(w.values, before[cell].values)):
			seen.fresh, seen.met = seen.fresh+1, seen.met+toInt(ok)
		case !isSearch && w.rule == exactly && !w.isTelling() && before[cell].isTelling():
			seen.emptied++
		}
	}
	return all
}

// try follows a new match through the lessons.
func (c *match) try(runs []*run) *match {
	probe := *c
	probe.sites, probe.blanks = c.sites[:1], anyBlank
	c.lessons, c.blanks = make([]progress, len(runs)), 0
	for i, lesson := range runs {
		c.lessons[i] = probe.follow(lesson)
		c.blanks |= c.lessons[i].blanks
	}
	// In a search that backtracks, a site's later visits may be anywhere, unless they were seen to keep step.
	const leastChanges = 4
	if !c.once && runs[0].lastMoment().scene.Backtracks && (len(runs) == 1 || c.allChanges() < leastChanges) {
		c.once = true
		return c.try(runs)
	}
	return c
}

func (c *match) total(of func(progress) int) (sum int) {
	for _, p := range c.lessons {
		sum += of(p)
	}
	return sum
}

func (c *match) failures() int {
	return c.total(func(p progress) int { return toInt(p.failure != nil) })
}
func (c *match) allHeld() int     { return c.total(func(p progress) int { return p.held }) }
func (c *match) allChanges() int  { return c.total(func(p progress) int { return p.changes }) }
func (c *match) allEvidence() int { return c.total(func(p progress) int { return p.evidence }) }

func (c *match) atFailures(of func(*sighting) int) int {
	return c.total(func(p progress) int {
		if p.failure == nil {
			return 0
		}
		return of(p.failure)
	})
}

// closer orders matches by how long they hold, and then by how few cells are wrong where they fail.
func closer(a, b *match) int {
	wrong := func(s *sighting) int { return cmp.Or(len(s.wrong), s.moment.Rows*s.moment.Columns) }
	return cmp.Or(b.allHeld()-a.allHeld(), a.atFailures(wrong)-b.atFailures(wrong))
}
