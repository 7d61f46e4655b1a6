package departure

import (
	"context"
	"runtime"
	"slices"
)

const (
	leastCells = 6 // that agree, before a match is believed
	leastShare = 4 // of the cells that change, one in so many must be right for a board to come close
)

// candidates returns the matches that the lessons prove, and the guesses.
func (x *matcher) candidates(ctx context.Context) (proven, guessed []*match, err error) {
	variables := x.variables()
	found, guesses := make([][]*match, len(variables)), make([][]*match, len(variables))
	err = sideBySide(runtime.GOMAXPROCS(0), len(variables), func(i int) error {
		s := x.subject(variables[i])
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
	// A site that misses some turns of the loop over steps is of use only where no other is.
	isPaced := func(c *match) bool { return isPrint(c.variable) || slices.Contains(x.inLoop, c.sites[0]) }
	proven = slices.DeleteFunc(slices.Clone(proven), func(c *match) bool {
		return !isPaced(c) && slices.ContainsFunc(proven, func(other *match) bool {
			return other.quantity == c.quantity && other.variable == c.variable && isPaced(other)
		})
	})
	all := append(slices.Clone(proven), x.likeliest(guessed, proven)...)
	all = slices.DeleteFunc(all, func(c *match) bool { return x.isRefuted(c, proven) })
	return slices.DeleteFunc(slices.Clone(all), func(c *match) bool {
		return slices.ContainsFunc(all, func(other *match) bool {
			return other.quantity == c.quantity && !other.isRough() && !other.ghosts && ((c.isRough() || c.ghosts) && !isPrint(c.variable) || other.outdoes(c))
		})
	})
}

// isProven reports whether a match has held too well for chance: on several lessons, and from one
// step to the next. A lone number must do better, and so must a site that may be in an inner loop.
func (x *matcher) isProven(c *match) bool {
	const leastSteps = 8
	lessons := c.total(func(p progress) int { return min(p.evidence, 1) })
	changes := c.total(func(p progress) int { return p.changes })
	switch {
	case c.lone && x.hasOneStep(), !x.isMostlyKnown(c):
		return false
	case c.lone, !x.hasOneStep() && !isPrint(c.variable) && !slices.Contains(x.inLoop, c.sites[0]):
		return changes >= leastSteps && changes >= 2*c.failures() && lessons >= 3
	case x.hasOneStep():
		return c.allEvidence() >= leastCells && lessons >= 2
	}
	return c.allEvidence() >= leastCells && (changes >= 2 && lessons >= 2 || 2*lessons > len(x.lessons) && c.allEvidence() >= 2*lessons && !c.isRough() && c.root == "")
}

// isMostlyKnown rules out a match that holds only on the simplest lessons. On most of them its variable
// must hold the start or something new, or come close where it fails.
func (x *matcher) isMostlyKnown(c *match) bool {
	strange := 0
	for i, p := range c.lessons {
		strange += toInt(p.failure != nil && p.evidence == 0 && leastShare*p.failure.met < p.failure.atStake() &&
			(c.lone || !c.showsStart(x.lessons[i], x.head())))
	}
	return 2*strange < len(x.lessons)
}

// isRefuted reports whether a match fails too often while the program is still right. Some such
// failures must be allowed: a wrong cell may do no harm, and a wrong run may give the right answer.
// But where the same quantity goes on being right, the match has the wrong variable or the wrong time.
func (x *matcher) isRefuted(c *match, proven []*match) bool {
	heldWhenRight, heldWhenSolved := 0, 0
	for i, lesson := range x.lessons {
		if c.lessons[i].failure == nil && lesson.right && !lesson.common {
			heldWhenRight, heldWhenSolved = heldWhenRight+1, heldWhenSolved+toInt(lesson.solved)
		}
	}
	needless, borneOut, mended, atEnd := 0, 0, 0, 0
	for i, lesson := range x.lessons {
		isOutlived := func(other *match) bool { return outlives(other, c, i, lesson) }
		switch failure := c.lessons[i].failure; {
		case failure == nil:
		case slices.ContainsFunc(proven, func(other *match) bool { return other.quantity == c.quantity && !other.ghosts && isOutlived(other) }):
			mended++
		case lesson.whole && failure.step == lesson.lastStep() && !x.hasOneStep(): // right programs cut that step short
			atEnd++
		case !lesson.right && (heldWhenRight > 1 || c.isOutput && c.farOff): // it fails when the answer does
			borneOut++
		case slices.ContainsFunc(proven, isOutlived):
			needless++
		case !lesson.right, slices.ContainsFunc(proven, func(other *match) bool {
			return other.layer != c.layer && other.variable != c.variable && isWrongOn(i, other, proven)
		}):
			borneOut++
		case !lesson.common && (!lesson.solved || heldWhenSolved == 0): // some are solved by luck, but hardly all
			needless++
		}
	}
	return needless+mended+min(mended, 1) > borneOut || mended > 2 || atEnd > 0 && borneOut == 0
}

// isWrongOn reports whether every match of a whole board of some quantity fails on a lesson.
func isWrongOn(index int, c *match, proven []*match) bool {
	return !c.lone && !c.doubtful && !c.isDetail() && !slices.ContainsFunc(proven, func(other *match) bool {
		return other.quantity == c.quantity && other.lessons[index].failure == nil
	})
}

// outlives reports whether another match shows that the program was right where one has failed.
func outlives(other, c *match, index int, lesson *run) bool {
	failure, last := c.lessons[index].failure, &other.lessons[index].last
	switch {
	case other.isRough() && (other.form != c.form || other.doubtful) || other.lone && (!other.isOutput || other.lessons[index].changes < 2):
		return false
	case failure.moment.scene.Backtracks: // a site's first visit may lie in any branch
		return other.quantity == c.quantity && last.step > 0 && other.phase >= c.phase
	case other.quantity == c.quantity && other.variable == c.variable:
		return other.overrules(last, c, failure)
	case last.step < failure.step+2:
		return false
	}
	return other.quantity == c.quantity || !other.lone && (c.lone || c.farOff) || other.lessons[index].failure == nil && last.step >= lesson.lastStep()-1
}

// outdoes reports whether another variable of the same quantity mostly fails while this one is right.
// That one then has some convention of its own.
func (c *match) outdoes(other *match) bool {
	lessons := 0
	for i := range c.lessons {
		failure, last := other.lessons[i].failure, c.lessons[i].last.step
		lessons += toInt(failure != nil && (last > failure.step || last == failure.step && c.phase >= other.phase))
	}
	return c.variable != other.variable && lessons > 1 && 2*lessons > other.failures()
}

// overrules reports whether a match found a variable right no earlier than another found it wrong. One
// that seldom held past step 1 may only show that the later phases did nothing.
func (c *match) overrules(right *sighting, other *match, wrong *sighting) bool {
	return right.step >= wrong.step && right.time >= wrong.time &&
		(c.phase >= other.phase || isPrint(c.variable) || c.total(func(p progress) int { return min(p.changes, 1) }) > 2)
}

// inBestRhythm keeps, of one print statement's matches, those that agree on how many boards it prints
// in a step. The rhythm that explains the most boards wins, and of equals the simplest.
func inBestRhythm(matches []*match) []*match {
	bySite, explained := map[site]int{}, map[int]int{}
	for _, c := range matches {
		byChance := c.isDetail() || (c.isRough() || c.ghosts) && (c.shape != rows || c.allHeld() < 2)
		gain := max(0, c.allHeld()-bySite[c.sites[0]]) * toInt(!byChance)
		bySite[c.sites[0]] += gain
		explained[c.sites[0].every] += gain
	}
	best := 0
	for _, every := range rhythms() {
		if boards, tried := explained[every]; tried && (best == 0 || boards > explained[best]) {
			best = every
		}
	}
	return slices.DeleteFunc(matches, func(c *match) bool { return c.sites[0].every != best })
}
