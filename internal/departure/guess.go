package departure

import (
	"cmp"
	"slices"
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
// gets a fair share of the first step's changes right.
func (x *matcher) guess(v *viewer, forms []*form) (matches []*match) {
	ends := x.inLoop
	if len(ends) == 0 || isPrint(v.variable) {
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
		if f.lone || f.isRough() || f.ghosts || f.isDetail() {
			continue
		}
		c := (&match{viewer: v, form: f, sites: sites, phase: len(x.scene.Phases) - 1}).try(x.lessons)
		const leastCells, leastShare = 6, 4
		met := c.allEvidence() + c.atFailures(func(s *sighting) int { return s.met })
		if met >= leastCells && leastShare*met >= c.allEvidence()+c.atFailures(func(s *sighting) int { return max(s.fresh, len(s.wrong)) }) {
			c.blanks = anyBlank
			matches = append(matches, c)
		}
	}
	return matches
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
func likeliest(guesses, proven []*match) (kept []*match) {
	slices.SortStableFunc(guesses, closer)
	for _, c := range guesses {
		taken := func(other *match) bool {
			return !other.isRough() && (other.quantity == c.quantity || other.viewer == c.viewer)
		}
		if !slices.ContainsFunc(proven, taken) && !slices.ContainsFunc(kept, taken) {
			kept = append(kept, c)
		}
	}
	return kept
}
