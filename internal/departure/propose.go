package departure

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"sangeo/internal/frame"
)

// earlySteps is how far a view must show some true state, to be tried any further.
const earlySteps = 3

// A matcher finds the matches that some lessons suggest.
type matcher struct {
	scene   *frame.Scene
	forms   []*form
	lessons []*run
	sites   []site
	inLoop  []site // those that are visited once in each turn of the outermost loop

	firstStep *int // of each site, if the user has said
}

func newMatcher(scene *frame.Scene, lessons []*run) *matcher {
	x := &matcher{scene: scene, forms: formsOf(scene), lessons: lessons}
	x.sites = slices.DeleteFunc(sitesOf(lessons), x.isInInnerLoop)
	x.inLoop = x.outermostLoop()
	return x
}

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

func (x *matcher) variables() []string {
	names := map[string]bool{}
	for _, lesson := range x.lessons {
		for name := range lesson.variables {
			names[name] = true
		}
	}
	return slices.Sorted(maps.Keys(names))
}

// A subject is a variable, with what is worth trying on it.
type subject struct {
	classes [][]site // the sites that see the same values
	times   [][]int  // by lesson, when it holds each of its early values
	viewers []*viewer
}

func (x *matcher) subject(variable string) subject {
	s := subject{times: make([][]int, len(x.lessons))}
	classOf := map[string]int{}
	for _, at := range x.sites {
		if isPrint(variable) && at.print != variable || !isPrint(variable) && at.print != "" {
			continue
		}
		seen, moves := x.versionsAt(at, variable, s.times)
		switch class, known := classOf[seen]; {
		case !moves:
		case known:
			s.classes[class] = append(s.classes[class], at)
		default:
			classOf[seen], s.classes = len(s.classes), append(s.classes, []site{at})
		}
	}
	list := newViewList()
	for i, lesson := range x.lessons {
		slices.Sort(s.times[i])
		s.times[i] = slices.Compact(s.times[i])
		const samples = 3
		for j := len(s.times[i]) - 1; j >= 0 && s.classes != nil; j -= 1 + len(s.times[i])/samples {
			changes := lesson.variables[variable]
			list.suggest(changes[version(changes, s.times[i][j])].value, "", "", lesson.at(min(1, lesson.lastStep()), 0))
		}
	}
	for _, w := range list.views {
		s.viewers = append(s.viewers, &viewer{view: w, variable: variable, member: list.names[w.root]})
	}
	return s
}

// versionsAt describes the values that a site sees, and adds the early ones to times. A site at
// which a variable never moves on cannot show it step by step.
func (x *matcher) versionsAt(at site, variable string, times [][]int) (seen string, moves bool) {
	var key []byte
	for i, lesson := range x.lessons {
		changes, first := lesson.variables[variable], -1
		for j, v := range lesson.visits[at] {
			index := version(changes, v.time)
			if j == 0 {
				first = index
			}
			moves = moves || index != first || index >= 0 && (at.print != "" || x.hasOneStep())
			key = append(key, byte(index), byte(index>>8), byte(v.count))
			if index >= 0 && j <= earlySteps {
				times[i] = append(times[i], changes[index].time)
			}
		}
		key = append(key, "\xff\xff\xff"...)
	}
	if at.print != "" {
		return fmt.Sprint(at), moves
	}
	return string(key), moves
}

// hasOneStep reports whether a lesson has only one step to compare.
func (x *matcher) hasOneStep() bool { return IsSearch(x.scene) || x.scene.Backtracks }

// eachPair calls try with the forms of each quantity in which a view shows some true state.
func (x *matcher) eachPair(ctx context.Context, s subject, try func(*viewer, []*form)) {
	for _, v := range s.viewers {
		if ctx.Err() != nil {
			return
		}
		byQuantity := make([][]*form, x.forms[len(x.forms)-1].rank+1)
		for _, f := range x.formsShown(v, s) {
			byQuantity[f.rank] = append(byQuantity[f.rank], f)
		}
		for _, forms := range byQuantity {
			if forms != nil {
				try(v, forms)
			}
		}
		v.boards = nil
	}
}

func (x *matcher) formsShown(v *viewer, s subject) []*form {
	var suited []*form
	for _, f := range x.forms {
		if v.suits(f) {
			suited = append(suited, f)
		}
	}
	shown := make([]bool, len(suited))
	// The lessons in the middle are cheap to read, and a wrong program is most often right on them.
	for i := max(0, len(x.lessons)/2-1); i < min(len(x.lessons), len(x.lessons)/2+2) && slices.Contains(shown, false); i++ {
		lesson := x.lessons[i]
		moments := x.earlyMoments(lesson, v.variable)
		boards := make([]board, len(s.times[i]))
		for k, m := range moments {
			for j, time := range s.times[i] {
				if k == 0 || v.shape == byPiece || lesson.steps[0] == nil {
					boards[j] = v.boardAt(lesson, time, m)
				}
			}
			for n, f := range suited {
				shown[n] = shown[n] || (&match{form: f, blanks: anyBlank}).fitsAny(boards, m)
			}
		}
	}
	var forms []*form
	for n, f := range suited {
		if shown[n] {
			forms = append(forms, f)
		}
	}
	return forms
}

// earlyMoments are those that a variable's first values may show. Prints may begin at any step.
func (x *matcher) earlyMoments(lesson *run, variable string) (moments []*moment) {
	firsts := []int{0}
	if x.firstStep != nil {
		firsts = append(firsts, *x.firstStep)
	}
	for _, every := range []int{byHeading, fromEnd} {
		if visits := lesson.visits[site{print: variable, every: every}]; len(visits) > 0 {
			firsts = append(firsts, visits[0].count-1, visits[min(1, len(visits)-1)].count-1)
		}
	}
	for step, phases := range lesson.steps {
		if slices.ContainsFunc(firsts, func(first int) bool { return first <= step && step <= first+earlySteps }) {
			moments = append(moments, phases...)
		}
	}
	return moments
}

// fitsAny looks at one telling cell first, which rules out most boards.
func (c *match) fitsAny(boards []board, m *moment) bool {
	wants := c.wants(m)
	telling := slices.IndexFunc(wants, want.isTelling)
	return telling >= 0 && slices.ContainsFunc(boards, func(b board) bool {
		if b.cells == nil || len(b.cells[telling]) == 0 {
			return false
		}
		ok, _ := c.accepts(b.cells[telling], wants[telling], m)
		return ok && c.fits(b, m)
	})
}
