package departure

import (
	"cmp"
	"slices"

	"sangeo/internal/program"
)

// A program that always goes wrong in its first or second step proves no match. But the shape of its
// run still shows where a step ends, and a variable that once held a layer should hold it there.

// outermostLoop lists the sites that are visited once in each turn of that loop, in order. Its head
// is the site with the most between its first two visits.
func (x *matcher) outermostLoop() []site {
	if x.hasOneStep() {
		return nil
	}
	var head site
	widest := 0
	for _, at := range x.sites {
		width := 0
		for _, lesson := range x.lessons {
			if visits := lesson.visits[at]; len(visits) > 1 && at.print == "" {
				width += visits[1].time - visits[0].time
			}
		}
		if width > widest {
			head, widest = at, width
		}
	}
	var sites []site
	for _, at := range x.sites {
		if widest > 0 && at.print == "" && !slices.ContainsFunc(x.lessons, func(lesson *run) bool { return !alternates(lesson.visits[head], lesson.visits[at]) }) {
			sites = append(sites, at)
		}
	}
	return sites
}

// alternates reports whether a site is visited exactly once between any two visits to another.
func alternates(head, visits []visit) bool {
	for i := 1; i < len(head); i++ {
		if i > len(visits) || visits[i-1].time < head[i-1].time || visits[i-1].time >= head[i].time {
			return false
		}
	}
	return true
}

// guess matches a variable at the end of the loop with the end of the step, in each form that
// gets a fair share of the first step's changes right, or that shows the start.
func (x *matcher) guess(v *viewer, forms []*form) (matches []*match) {
	ends := x.inLoop
	if len(ends) == 0 || isPrint(v.variable) || x.mostlyBreaksOff() {
		return nil
	}
	last := ends[len(ends)-1]
	sites := slices.DeleteFunc(slices.Clone(ends), func(at site) bool { // those before the variable's last change
		return slices.ContainsFunc(x.lessons, func(lesson *run) bool {
			here, there, changes := lesson.visits[at], lesson.visits[last], lesson.variables[v.variable]
			return len(here) > 0 && len(there) > 0 && version(changes, here[0].time) != version(changes, there[0].time)
		})
	})
	for _, f := range forms {
		if f.lone || f.isRough() || f.doubtful || f.isDetail() {
			continue
		}
		c := (&match{viewer: v, form: f, sites: sites, phase: len(x.scene.Phases) - 1}).try(x.lessons)
		const leastCells, leastShare = 6, 4
		met := c.allEvidence() + c.atFailures(func(s *sighting) int { return s.met })
		isClose := met >= leastCells && leastShare*met >= c.allEvidence()+c.atFailures(func(s *sighting) int { return max(s.fresh, len(s.wrong)) })
		if c.farOff = !isClose; isClose || x.showsStart(c) {
			c.blanks = anyBlank
			matches = append(matches, c)
		}
	}
	return matches
}

// mostlyBreaksOff means that the program crashes, or that what looks like the loop over steps turns
// too seldom to be it. Its last recorded site is then not the end of a step.
func (x *matcher) mostlyBreaksOff() bool {
	broken := 0
	for _, lesson := range x.lessons {
		broken += toInt(lesson.outcome.Status == program.Crashed || len(lesson.visits[x.inLoop[0]]) < min(2, lesson.lastStep()))
	}
	return 2*broken > len(x.lessons)
}

// showsStart reports whether a variable holds the start of every lesson when the loop begins, and
// something else when its first turn ends.
func (x *matcher) showsStart(c *match) bool {
	probe := *c
	probe.blanks = anyBlank
	isStart := func(lesson *run, at site) bool {
		time, visited := lesson.timeOf(at, 1)
		return visited && probe.fitsAny([]board{c.boardAt(lesson, time, lesson.at(0, 0))}, lesson.at(0, 0))
	}
	return !slices.ContainsFunc(x.lessons, func(lesson *run) bool {
		return !isStart(lesson, x.inLoop[0])
	}) && slices.ContainsFunc(x.lessons, func(lesson *run) bool { return !isStart(lesson, c.sites[0]) })
}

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

// likeliest keeps the closest guess for each quantity and each view that nothing proven accounts for.
func (x *matcher) likeliest(guesses, proven []*match) (kept []*match) {
	slices.SortStableFunc(guesses, func(a, b *match) int {
		return cmp.Or(toInt(a.farOff)-toInt(b.farOff), toInt(a.ghosts)-toInt(b.ghosts), closer(a, b))
	})
	for _, c := range guesses {
		taken := func(other *match) bool {
			if other.quantity == c.quantity {
				return !other.isRough() && x.showsEnds(other)
			}
			return !other.isRough() && other.viewer == c.viewer
		}
		if !slices.ContainsFunc(proven, taken) && !slices.ContainsFunc(kept, taken) {
			kept = append(kept, c)
		}
	}
	return kept
}

// showsEnds reports whether a match sees its layer as each step leaves it, or as each finds it.
func (x *matcher) showsEnds(c *match) bool {
	return slices.ContainsFunc([]int{0, -1}, func(back int) bool {
		return !slices.ContainsFunc(x.lessons, func(lesson *run) bool {
			for step := 1; step <= lesson.lastStep(); step++ {
				if !lesson.at(step, c.phase).isAsAtEndOf(step+back, c.layer) {
					return true
				}
			}
			return false
		})
	})
}
