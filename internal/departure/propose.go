package departure

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/problem"
)

// earlySteps is how far a view must show some true state, to be tried any further.
const earlySteps = 3

// A matcher finds the matches that some lessons suggest.
type matcher struct {
	scene     *frame.Scene
	forms     []*form
	lessons   []*run
	sites     []site
	functions map[site]string
	inLoop    []site // those that are visited once in each turn of the loop over steps

	firstStep *int // of each site, if the user has said
}

func newMatcher(scene *frame.Scene, lessons []*run) *matcher {
	x := &matcher{scene: scene, forms: formsOf(scene), lessons: lessons, functions: map[site]string{}}
	for _, lesson := range lessons {
		for _, at := range lesson.places {
			x.functions[site{id: at.ID}] = at.Function
		}
	}
	x.sites = slices.DeleteFunc(sitesOf(lessons), x.isInInnerLoop)
	x.inLoop = x.loopOverSteps()
	for _, f := range x.forms {
		f.isOutput = f.layer < 0 && x.isRunningTotal(f.field)
	}
	for _, lesson := range lessons {
		lesson.head = x.head()
	}
	return x
}

// mostly reports whether something is so on more than half of the lessons.
func (x *matcher) mostly(is func(*run) bool) bool {
	lessons := 0
	for _, lesson := range x.lessons {
		lessons += toInt(is(lesson))
	}
	return 2*lessons > len(x.lessons)
}

func (x *matcher) ever(is func(*run) bool) bool  { return slices.ContainsFunc(x.lessons, is) }
func (x *matcher) never(is func(*run) bool) bool { return !x.ever(is) }

func (x *matcher) isRunningTotal(value int) bool {
	return x.never(func(lesson *run) bool {
		return lesson.whole && !problem.SameTokens(strconv.Itoa(lesson.lastMoment().Values[value]), lesson.output)
	}) && x.ever(func(lesson *run) bool {
		return lesson.lastStep() > 1 && lesson.at(lesson.lastStep()-1, 0).Values[value] > 0
	})
}

// isScarce reports whether a form fills one cell at most.
func (x *matcher) isScarce(f *form) bool {
	return x.never(func(lesson *run) bool { return f.filled(lesson.lastMoment()) > 1 })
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

// inScope lists the sites of a match at which its variable exists. Elsewhere a local is known only by
// its last record.
func (x *matcher) inScope(c *match) []site {
	dot := strings.LastIndexByte(c.variable, '.')
	return slices.DeleteFunc(slices.Clone(c.sites), func(at site) bool {
		return dot >= 0 && !isPrint(c.variable) && x.functions[at] != c.variable[:dot]
	})
}

// hasNoLoop reports whether programs for the problem have no loop over steps.
func (x *matcher) hasNoLoop() bool { return IsSearch(x.scene) || x.scene.Backtracks }

// eachPair calls try with the forms of each quantity in which a view shows some true state.
func (x *matcher) eachPair(ctx context.Context, s profile, try func(*viewer, []*form)) {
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

func (x *matcher) formsShown(v *viewer, s profile) []*form {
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
		if shown[n] || v.shape == rows && x.startsEmpty(f) {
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
