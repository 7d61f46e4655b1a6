package departure

import (
	"cmp"
	"slices"
)

// spareVisits is more than a site in the loop over steps gets beside one for each step.
const spareVisits = 3

// isInInnerLoop reports whether a site has too many visits on most of the lessons that the program
// got right.
func (x *matcher) isInInnerLoop(at site) bool {
	whole, tooMany := 0, 0
	for _, lesson := range x.lessons {
		if lesson.whole && lesson.right && at.print == "" {
			whole++
			tooMany += toInt(len(lesson.visits[at]) >= lesson.lastStep()+spareVisits)
		}
	}
	return 2*tooMany > whole
}

// loopOverSteps lists the sites that are visited once in each turn of that loop, in order. It is the
// loop that most often has a turn for each step, and of those the one with the most in a turn.
func (x *matcher) loopOverSteps() []site {
	const leastPaced, narrowest = 3, 12
	widths, widest := map[site]int{}, 0
	for _, lesson := range x.lessons {
		for _, at := range x.sites {
			if visits := lesson.visits[at]; len(visits) > 1 && at.print == "" {
				widths[at] += visits[1].time - visits[0].time
				widest = max(widest, widths[at])
			}
		}
	}
	if widest == 0 || x.hasNoLoop() {
		return nil
	}
	paced := func(at site) (lessons int) {
		for _, lesson := range x.lessons {
			turns := len(lesson.visits[at])
			lessons += toInt(lesson.whole && turns >= lesson.lastStep() && turns <= lesson.lastStep()+1)
		}
		// The loop that reads the input may have as many turns, but little in each.
		return lessons * toInt(lessons >= leastPaced && narrowest*widths[at] >= widest)
	}
	head := slices.MaxFunc(x.sites, func(a, b site) int { return cmp.Or(paced(a)-paced(b), widths[a]-widths[b]) })
	head = x.sites[slices.IndexFunc(x.sites, func(at site) bool { // a turn may have begun earlier
		return x.follows(head, at) && x.never(func(lesson *run) bool { return len(lesson.visits[at]) < len(lesson.visits[head]) })
	})]
	return slices.DeleteFunc(slices.Clone(x.sites), func(at site) bool { return !x.follows(at, head) })
}

// head is where a turn of the loop over steps begins.
func (x *matcher) head() site {
	if x.inLoop == nil {
		return nowhere
	}
	return x.inLoop[0]
}

// isPaced reports whether a match's site comes once in each step, as far as is known.
func (x *matcher) isPaced(c *match) bool {
	return isPrint(c.variable) || slices.Contains(x.inLoop, c.sites[0])
}

// follows reports whether a site is always visited exactly once between two visits to another.
func (x *matcher) follows(at, head site) bool {
	return at.print == "" && head.print == "" && x.never(func(lesson *run) bool {
		heads, visits := lesson.visits[head], lesson.visits[at]
		for i := 1; i < len(heads); i++ {
			if i > len(visits) || visits[i-1].time < heads[i-1].time || visits[i-1].time >= heads[i].time {
				return true
			}
		}
		return false
	})
}
