package departure

import "slices"

// A match that fails on a lesson has met the program's bug, or a convention that it does not know.

// A blame says what the failure of a match on one lesson points to.
type blame int

const (
	unclear   blame = iota
	onProgram       // the rest of the run goes wrong as well
	onMatch         // the rest of the run stays right
	mended          // the same quantity is right elsewhere or later
	leftOver        // a value stays where the rules clear it, and the answer is right all the same
	atEnd           // it is in the last step, which right programs often cut short
)

// isRefuted reports whether a match fails too often while the program is still right. Some such
// failures must be allowed: a wrong cell may do no harm, and a wrong run may give the right answer.
func (x *matcher) isRefuted(c *match, proven []*match) bool {
	blames := map[blame]int{}
	for i, p := range c.lessons {
		if p.failure != nil {
			blames[x.blame(c, i, proven)]++
		}
	}
	against := blames[onMatch] + blames[mended]
	if blames[mended] > 0 || c.farOff && against > 0 { // these break a tie
		against++
	}
	if c.heldWhenRight() > 1 { // it knows the program's conventions, for the most part
		against -= (2*blames[onMatch] + 1) / 3
	}
	return against > blames[onProgram] || blames[mended] > 2 || blames[leftOver] > 1 || blames[atEnd] > 0 && blames[onProgram] == 0
}

func (x *matcher) blame(c *match, index int, proven []*match) blame {
	lesson := x.lessons[index]
	isOutlived := func(by *match) bool { return by.outlives(c, index) }
	isMended := func(by *match) bool { return by.quantity == c.quantity && !by.ghosts && isOutlived(by) }
	failsToo := func(other *match) bool {
		return other.layer != c.layer && other.variable != c.variable && other.isAllWrong(index, proven)
	}
	failure := c.lessons[index].failure
	isWanted := func(cell int) bool { return c.wants(failure.moment)[cell].isTelling() }
	isLuck := lesson.lucky && !c.farOff
	heldWhenSolved := c.total(func(p progress) int { return toInt(p.failure == nil && p.run.right && p.run.solved) })
	switch {
	case slices.ContainsFunc(proven, isMended):
		return mended
	case c.lone && c.farOff && !c.isOutput: // it is known by its name
		return onProgram
	case lesson.whole && failure.step == lesson.lastStep() && !x.hasNoLoop():
		return atEnd
	case lesson.right && !isLuck && c.heldWhenRight() == 0 && !slices.ContainsFunc(failure.wrong, isWanted):
		return leftOver
	case !lesson.right && (c.heldWhenRight() > 1 && !c.derived || c.isOutput && c.farOff): // it fails when the answer does
		return onProgram
	case slices.ContainsFunc(proven, isOutlived):
		return onMatch
	case !lesson.right, slices.ContainsFunc(proven, failsToo):
		return onProgram
	case lesson.common, isLuck, lesson.solved && heldWhenSolved > 0: // some are solved by luck, but hardly all
		return unclear
	}
	return onMatch
}

func (c *match) heldWhenRight() int {
	return c.total(func(p progress) int { return toInt(p.failure == nil && p.run.isSurelyRight()) })
}

// isAllWrong reports whether a match is of a whole board, and all those of its quantity fail on a lesson.
func (c *match) isAllWrong(index int, proven []*match) bool {
	return !c.lone && !c.doubtful && !c.isDetail() && !slices.ContainsFunc(proven, func(other *match) bool {
		return other.quantity == c.quantity && other.lessons[index].failure == nil
	})
}

// outlives reports whether a match shows that the program was right on a lesson where another has failed.
func (c *match) outlives(failed *match, index int) bool {
	failure, own, isSame := failed.lessons[index].failure, &c.lessons[index], c.quantity == failed.quantity
	switch {
	case c.isRough() && (c.form != failed.form || c.doubtful), c.lone && (!c.isOutput || own.changes < 2 || !failed.lone), !isSame && c.isSecondary():
		return false // it would stay right in a wrong run
	case failure.moment.scene.Backtracks: // a site's visit may lie in any branch
		return isSame && own.last.reaches(failure)
	case isSame && c.variable == failed.variable:
		return c.overrules(&own.last, failed, failure)
	case own.last.step < failure.step+2: // a fault takes a step to spread
		return false
	}
	return isSame || !c.lone && (failed.lone || failed.farOff) || own.failure == nil && own.last.step >= own.run.lastStep()-1
}

// overrules reports whether a match found a variable right no earlier than another found it wrong. One
// that seldom held past step 1 may only show that the later phases did nothing.
func (c *match) overrules(right *sighting, failed *match, wrong *sighting) bool {
	return right.step >= wrong.step && right.time >= wrong.time &&
		(c.phase >= failed.phase || isPrint(c.variable) || c.total(func(p progress) int { return min(p.changes, 1) }) > 2)
}
