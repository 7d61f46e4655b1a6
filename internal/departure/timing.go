package departure

import (
	"slices"
)

// offsets are the steps that a site's first visit may show, less 1.
func (x *matcher) offsets(at site) []int {
	switch {
	case x.firstStep != nil && !IsSearch(x.scene):
		return []int{*x.firstStep - 1}
	case IsSearch(x.scene), at.every == fromEnd:
		return []int{0}
	case at.every == byHeading:
		return []int{0, 1, -1}
	}
	return []int{0, -1}
}

// best returns a match in the form that holds for longest. Of equals that is the strictest, and a
// rough form is for when no other shows anything.
func (x *matcher) best(proposal match, forms []*form) (best *match) {
	for _, f := range forms {
		if best != nil && best.allEvidence() > 0 && (f.isRough() || best.failures() == 0) {
			break
		}
		if proposal.form = f; !x.startsWell(&proposal) {
			continue
		}
		if c := proposal; c.try(x.lessons).allHeld() > 0 && (best == nil || c.allHeld() > best.allHeld()) {
			best = &c
		}
	}
	return best
}

// startsWell is a quick test that spares following most matches: on some lesson, one must hold for
// its first step, and outside the loop's own statements for its second too.
func (x *matcher) startsWell(c *match) bool {
	holds := func(lesson *run, step int) bool {
		m := lesson.at(step, c.phase)
		time, visited := lesson.timeOf(c.sites[0], step-c.offset)
		return m != nil && visited && c.fits(c.boardAt(lesson, time, m), m)
	}
	isPaced := !c.lone && slices.Contains(x.inLoop, c.sites[0])
	return slices.ContainsFunc(x.lessons, func(lesson *run) bool {
		visits := lesson.visits[c.sites[0]]
		switch {
		case len(visits) == 0:
			return false
		case isPaced:
			return holds(lesson, 1)
		case x.hasNoLoop() || len(x.lessons) == 1:
			first := visits[0].count + c.offset
			return holds(lesson, first) || first < 1 && holds(lesson, first+1)
		}
		second := slices.IndexFunc(visits, func(v visit) bool { return v.count+c.offset > 0 }) + 1
		return second > 0 && second < len(visits) && holds(lesson, visits[second-1].count+c.offset) && holds(lesson, visits[second].count+c.offset)
	})
}

// eachTiming returns the best match at every site, phase and offset for which one is wanted.
func (x *matcher) eachTiming(v *viewer, forms []*form, s profile, wanted func(*match) bool) (matches []*match) {
	for _, sites := range s.classes {
		if paced := slices.DeleteFunc(slices.Clone(sites), func(at site) bool { return !slices.Contains(x.inLoop, at) }); len(paced) > 0 {
			sites = paced
		}
		if len(sites) > 3 {
			sites = []site{sites[0], sites[len(sites)/2], sites[len(sites)-1]}
		}
		var here []*match
		for _, offset := range x.offsets(sites[0]) {
			for phase := range x.scene.Phases {
				if c := x.best(match{viewer: v, sites: sites, phase: phase, offset: offset, blanks: anyBlank}, forms); c != nil && wanted(c) {
					here = append(here, c)
				}
			}
		}
		matches = append(matches, unbeaten(here, func(c, by *match) bool {
			if by.form == c.form { // a quiet lesson fits any phase, so the busy ones choose
				return by.offset == c.offset && len(x.lessons) > 1 && closer(by, c) < 0
			}
			// "Less 1" before a trail weakens is only the plain form after it.
			return slices.Index(forms, by.form) < slices.Index(forms, c.form) && by.allEvidence() >= c.allEvidence()
		})...)
	}
	return matches
}
