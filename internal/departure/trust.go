package departure

import (
	"context"
	"runtime"
	"slices"

	"sangeo/internal/program"
)

// trusted returns the matches that hold on the lessons for as long as the program is right.
func (x *matcher) trusted(ctx context.Context) ([]*match, error) {
	variables := x.variables()
	found, guesses := make([][]*match, len(variables)), make([][]*match, len(variables))
	err := sideBySide(runtime.GOMAXPROCS(0), len(variables), func(i int) error {
		s := x.subject(variables[i])
		x.eachPair(ctx, s, func(v *viewer, forms []*form) {
			found[i] = append(found[i], x.eachTiming(v, forms, s, x.isProven)...)
			guesses[i] = append(guesses[i], x.guess(v, forms)...)
		})
		found[i] = inBestRhythm(found[i])
		return ctx.Err()
	})
	proven, guessed := slices.Concat(found...), slices.Concat(guesses...)
	all := append(slices.Clone(proven), x.likeliest(guessed, proven)...)
	all = slices.DeleteFunc(all, func(c *match) bool { return x.isRefuted(c, proven) })
	return slices.DeleteFunc(slices.Clone(all), func(c *match) bool {
		return (c.isRough() || c.ghosts) && !isPrint(c.variable) && slices.ContainsFunc(all, func(other *match) bool {
			return other.quantity == c.quantity && !other.isRough() && !other.ghosts
		})
	}), err
}

// isProven reports whether a match has held too well for chance: on several lessons, and from one
// step to the next. A lone number must do better, and so must a site that may be in an inner loop.
func (x *matcher) isProven(c *match) bool {
	const leastCells, leastSteps = 6, 8
	lessons := c.total(func(p progress) int { return min(p.evidence, 1) })
	changes := c.total(func(p progress) int { return p.changes })
	switch {
	case c.lone && x.hasOneStep():
		return false
	case c.lone, !x.hasOneStep() && !isPrint(c.variable) && !slices.Contains(x.inLoop, c.sites[0]):
		return changes >= leastSteps && changes >= 2*c.failures() && lessons >= 3
	case x.hasOneStep():
		return c.allEvidence() >= leastCells && lessons >= 2
	}
	return c.allEvidence() >= leastCells && changes >= 2 && lessons >= 2
}

// isRefuted reports whether a match fails too often while the program is still right. Some such
// failures must be allowed: a wrong cell may do no harm, and a wrong run may give the right answer.
// But where the same quantity goes on being right, the match has the wrong variable or the wrong time.
func (x *matcher) isRefuted(c *match, proven []*match) bool {
	failures, needless, mended := 0, 0, 0
	for i, p := range c.lessons {
		if p.failure == nil {
			continue
		}
		failures++
		if lesson := x.lessons[i]; lesson.right && !lesson.common || slices.ContainsFunc(proven, func(other *match) bool { return outlives(other, c, i, lesson) }) {
			needless++
		}
		mended += toInt(slices.ContainsFunc(proven, func(other *match) bool {
			return other.quantity == c.quantity && !other.ghosts && outlives(other, c, i, x.lessons[i])
		}))
	}
	return failures > 0 && (2*needless > failures || mended > 1 || !x.isEverWrong(program.Finished, program.Crashed))
}

// isEverWrong reports whether the program failed a lesson, and ended in one of some ways.
func (x *matcher) isEverWrong(endings ...program.Status) bool {
	return slices.ContainsFunc(x.lessons, func(lesson *run) bool { return !lesson.right && slices.Contains(endings, lesson.outcome.Status) })
}

// outlives reports whether another match shows that the program was right where one has failed.
func outlives(other, c *match, index int, lesson *run) bool {
	failure, last := c.lessons[index].failure, other.lessons[index].last
	switch {
	case other.isRough() || other.lone:
		return false
	case failure.moment.scene.Backtracks: // a site's first visit may lie in any branch
		return other.quantity == c.quantity && last.step > 0 && other.phase >= c.phase
	case other.quantity == c.quantity && other.variable == c.variable:
		return last.step >= failure.step && last.time >= failure.time
	case last.step < failure.step+2:
		return false
	}
	return other.quantity == c.quantity || c.lone || c.farOff || lesson.whole && last.step == lesson.lastStep()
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
