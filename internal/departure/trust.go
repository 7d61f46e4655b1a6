package departure

import (
	"context"
	"runtime"
	"slices"

	"sangeo/internal/frame"
)

// candidates returns the matches that the lessons prove, and the guesses.
func (x *matcher) candidates(ctx context.Context) (proven, guessed []*match, err error) {
	variables := x.variables()
	found, guesses := make([][]*match, len(variables)), make([][]*match, len(variables))
	err = sideBySide(runtime.GOMAXPROCS(0), len(variables), func(i int) error {
		s := x.profile(variables[i])
		x.eachPair(ctx, s, func(v *viewer, forms []*form) {
			found[i] = append(found[i], x.eachTiming(v, forms, s, x.isProven)...)
			guesses[i] = append(guesses[i], x.guess(v, forms, s)...)
		})
		found[i] = inBestRhythm(found[i])
		return ctx.Err()
	})
	return slices.Concat(found...), slices.Concat(guesses...), err
}

// trusted returns the matches that hold on the lessons for as long as the program is right.
func (x *matcher) trusted(proven, guessed []*match) []*match {
	// A site that misses some turns of the loop over steps is of use only where no other holds as well.
	proven = unbeaten(proven, func(c, by *match) bool {
		return by.variable == c.variable && x.isPaced(by) && !x.isPaced(c) && 2*by.allHeld() >= c.allHeld()
	})
	var all []*match
	for _, c := range slices.Concat(proven, x.likeliest(guessed, proven)) {
		if !x.isRefuted(c, proven) {
			all = append(all, c)
		} else if x.scene.Backtracks && !c.once { // its first step may still be sound
			first := *c
			if first.once = true; !x.isRefuted(first.try(x.lessons), proven) {
				all = append(all, &first)
			}
		}
	}
	return unbeaten(all, func(c, by *match) bool {
		return by.isExact() && (!c.isExact() && !isPrint(c.variable) || by.outdoes(c))
	})
}

// doubted returns the guesses about other variables that carry the start through the loop. They are
// not sure enough to depart, but a departure that comes after theirs may be late.
func (x *matcher) doubted(guessed, trusted []*match) []*match {
	return slices.DeleteFunc(guessed, func(c *match) bool {
		return c.lone || !c.isExact() || !x.leavesStart(c) || slices.ContainsFunc(trusted, func(other *match) bool { return other.variable == c.variable })
	})
}

// unbeaten leaves out each match that another of the same quantity beats.
func unbeaten(matches []*match, isBeaten func(c, by *match) bool) []*match {
	return slices.DeleteFunc(slices.Clone(matches), func(c *match) bool {
		return slices.ContainsFunc(matches, func(by *match) bool { return by.quantity == c.quantity && isBeaten(c, by) })
	})
}

const (
	leastCells = 6 // that agree, before a match is believed
	leastShare = 4 // of the cells that change, one in so many must be right for a board to come close
)

// isProven reports whether a match has held too well for chance: on several lessons, and from one
// step to the next. A lone number must do better, and so must a site that may be in an inner loop,
// or a board that may take turns.
func (x *matcher) isProven(c *match) bool {
	const leastSteps = 8
	lessons, cells := c.total(func(p progress) int { return min(p.evidence, 1) }), c.allEvidence()
	changes := c.allChanges()
	switch {
	case c.lone && (x.hasNoLoop() || c.layer < 0 && !x.isPaced(c)), x.isOftenStrange(c):
		return false
	case c.lone, !x.hasNoLoop() && (!x.isPaced(c) || c.mayTakeTurns()):
		return changes >= leastSteps && changes >= 2*c.failures() && lessons >= 3
	case cells < leastCells || lessons < 2:
		return false
	case x.hasNoLoop() || changes >= 2:
		return true
	}
	// The first step alone will do, but not for trails, which all start alike.
	return 2*lessons > len(x.lessons) && cells >= 2*lessons && !c.isRough() && c.role != frame.Timer
}

// isOftenStrange rules out a match that holds only on the simplest lessons: on half or more, its
// variable holds neither the start nor anything new, and is far off where it fails.
func (x *matcher) isOftenStrange(c *match) bool {
	return 2*c.total(func(p progress) int {
		isFarOff := p.failure != nil && p.evidence == 0 && leastShare*p.failure.met < p.failure.atStake()
		return toInt(isFarOff && (c.lone || !c.showsStart(p.run)))
	}) >= len(x.lessons)
}

// outdoes reports whether another variable of the same quantity mostly fails while this one is right.
// That one then has some convention of its own.
func (c *match) outdoes(other *match) bool {
	lessons := 0
	for i := range c.lessons {
		failure := other.lessons[i].failure
		lessons += toInt(failure != nil && c.lessons[i].last.reaches(failure))
	}
	return c.variable != other.variable && lessons > 1 && 2*lessons > other.failures()
}
