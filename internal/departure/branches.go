package departure

import "slices"

// Where the rules backtrack, a truth holds every branch, depth first and in the rules' order. Nearly all
// programs search in that order, so a site in the recursive function is visited once for each step.

// atClosestSite guesses where the first step ends, for want of a loop over steps.
func (x *matcher) atClosestSite(c match, s profile) *match {
	for c.phase > 0 && x.lessons[0].at(1, c.phase-1).isAsAtEndOf(1, c.layer) {
		c.phase--
	}
	var tried []*match
	for _, sites := range s.classes {
		c.sites = sites[:1]
		if at := new(c).try(x.lessons); at.isClose() {
			tried = append(tried, at)
		}
	}
	if tried == nil {
		return nil
	}
	closest := slices.MinFunc(tried, closer)
	if closest.atFailures(func(s *sighting) int { return len(s.wrong) }) == len(x.lessons) {
		return nil // always one cell, which holds a mark of the program's own
	}
	return closest
}

// isOnOtherBranch reports whether a wrong state is right for another step of a search that backtracks.
func (c *match) isOnOtherBranch(seen sighting) bool {
	if !seen.moment.scene.Backtracks || seen.step <= 1 {
		return false
	}
	t := seen.moment.truth
	for step := 1; step <= t.lastStep(); step++ {
		if c.fits(seen.board, t.at(step, c.phase)) {
			return true
		}
	}
	return false
}

// sumUpBranches counts a search as far as its deepest step if it took just the rules' branches, and
// else as far as the first step, which they all share.
func (v *verdict) sumUpBranches(last sighting) {
	f := v.finding
	_, takesMore := v.subject.timeOf(last.site, last.count+1)
	keepsStep := slices.ContainsFunc(v.results, func(r result) bool { return !r.once })
	if f.Reached, f.Complete = min(f.Reached, 1), f.Complete && keepsStep && !takesMore; f.Complete {
		for step := range v.subject.steps {
			f.Reached = max(f.Reached, v.subject.endOf(step).Step)
		}
	}
}
