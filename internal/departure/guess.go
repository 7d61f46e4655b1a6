package departure

import (
	"cmp"
	"slices"

	"sangeo/internal/frame"
	program "sangeo/internal/run"
)

// A program that always goes wrong in its first or second step proves no match. But the shape of its
// run still shows where a step ends, and a variable that once held a layer should hold it there.

// guess matches a variable with the end of a step, in each form that it is known by.
func (x *matcher) guess(v *viewer, forms []*form, s profile) (matches []*match) {
	if isPrint(v.variable) || IsSearch(x.scene) {
		return nil
	}
	for _, f := range forms {
		if f.lone && !x.isAnswer(v, f, s) && !x.isNamed(v, f) || !f.lone && v.mayTakeTurns() || f.isRough() || f.doubtful || f.isDetail() {
			continue
		} else if v.shape == records && (f.role == frame.Timer || x.startsEmpty(f)) {
			continue // pieces come close to their own trail, and without a start records may count from 0 or 1
		}
		if c := x.stopsShort(match{viewer: v, form: f}); c != nil {
			matches = append(matches, c)
		}
		c := x.atStepEnd(match{viewer: v, form: f, phase: len(x.scene.Phases) - 1}, s)
		if c == nil {
			continue
		}
		c.farOff = c.lone || !c.isClose() && !x.misplaces(c)
		isLikely := !c.farOff || c.lone || x.leavesStart(c)
		if c.ghosts { // such a list fits too much, unless it has shown the start as well
			isLikely = !c.farOff && (x.scene.Backtracks || x.leavesStart(c))
		}
		if isLikely {
			c.blanks = anyBlank
			matches = append(matches, c)
		}
	}
	return matches
}

// atStepEnd tries a match at the end of the loop's turn, from the variable's last change on.
func (x *matcher) atStepEnd(c match, s profile) *match {
	if x.scene.Backtracks {
		return x.atClosestSite(c, s)
	}
	// If the program crashes, or the loop turns too seldom to be the one, its last site ends no step.
	if x.inLoop == nil || x.mostly(func(lesson *run) bool {
		return lesson.outcome.Status == program.Crashed || len(lesson.turns()) < min(2, lesson.lastStep())
	}) {
		return nil
	}
	differs := func(at, later site, turnsLater int) bool {
		return x.ever(func(lesson *run) bool {
			here, there, changes := lesson.visits[at], lesson.visits[later], lesson.variables[c.variable]
			for i := range min(len(here), len(there)-turnsLater) {
				if version(changes, here[i].time) != version(changes, there[i+turnsLater].time) {
					return true
				}
			}
			return len(here) < len(there)-turnsLater
		})
	}
	last := x.inLoop[len(x.inLoop)-1]
	switch {
	case !differs(last, x.head(), 1):
		c.sites = slices.DeleteFunc(slices.Clone(x.inLoop), func(at site) bool { return differs(at, last, 0) })
	case len(x.inLoop) == 1: // it may lie anywhere in the turn
		return nil
	default: // a turn has several ways out, so only the next one sees them all
		c.sites, c.offset = []site{x.head()}, -1
	}
	if len(x.inScope(&c)) == 0 {
		return nil
	}
	return c.try(x.lessons)
}

// isClose reports whether a match gets a fair share of the changes right, up to and in its failures.
func (c *match) isClose() bool {
	met := c.allEvidence() + c.atFailures(func(s *sighting) int { return s.met })
	return met >= leastCells && leastShare*met >= c.allEvidence()+c.atFailures((*sighting).atStake)
}

// likeliest keeps the closest guess for each quantity and each view that nothing proven accounts for, and
// those that only add the end of the step to what is proven.
func (x *matcher) likeliest(guesses, proven []*match) (kept []*match) {
	known := map[*match]bool{}
	for _, c := range guesses {
		known[c] = slices.ContainsFunc(proven, func(other *match) bool { return other.viewer == c.viewer && other.form == c.form }) && x.holdsStart(c)
	}
	slices.SortStableFunc(guesses, func(a, b *match) int {
		return cmp.Or(toInt(known[b])-toInt(known[a]), toInt(a.farOff)-toInt(b.farOff), toInt(a.ghosts)-toInt(b.ghosts), closer(a, b))
	})
	for _, c := range guesses {
		taken := func(other *match) bool {
			if other.quantity == c.quantity {
				return c.lone || !other.isRough() && (x.showsEnds(other) || other.viewer == c.viewer)
			}
			return !other.isRough() && other.viewer == c.viewer
		}
		if known[c] || !slices.ContainsFunc(proven, taken) && !slices.ContainsFunc(kept, taken) {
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
