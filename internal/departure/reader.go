package departure

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"sangeo/internal/decode"
	"sangeo/internal/departure/prints"
	"sangeo/internal/problem"
	"sangeo/internal/record/snapshot"
	program "sangeo/internal/run"
)

// A Run runs a program once, as it is.
type Run func(context.Context, []byte, program.Limits) (program.Outcome, error)

// A Record runs a program once. It is Recorder.Run, or PrintsOnly's result.
type Record func(context.Context, []byte, program.Limits, snapshot.Options) (*snapshot.Recording, program.Outcome, error)

// PrintsOnly records nothing but what a program prints.
func PrintsOnly(subject *program.Program) Record {
	return func(ctx context.Context, input []byte, limits program.Limits, _ snapshot.Options) (*snapshot.Recording, program.Outcome, error) {
		outcome, err := subject.Run(ctx, input, limits)
		return &snapshot.Recording{}, outcome, err
	}
}

// A Reader knows where one program keeps its state.
type Reader struct {
	*matcher
	problem *problem.Problem
	record  Record
	limits  program.Limits
	matches []*match
	doubts  []*match
	fails   bool // it gave a wrong answer while the lessons were chosen or run
}

// Learn runs a program on the problem's lessons. The limits are those for the input to be read.
func Learn(ctx context.Context, p *problem.Problem, plain Run, record Record, limits program.Limits) (*Reader, error) {
	const atOnce, timeForOne, timeForAll, outputForOne = 2, 1500 * time.Millisecond, 6 * time.Second, 1 << 19
	r := &Reader{problem: p, record: record, limits: limits}
	lessons := lessonsFor(p, r.solver(ctx, plain, limits))
	r.limits.MergeStderr, r.limits.Output = true, prints.MostBytes
	limits = r.limits
	limits.Time, limits.Output = timeForOne, outputForOne

	runs := make([]*run, len(lessons))
	var spent atomic.Int64
	err := sideBySide(atOnce, len(lessons), func(i int) (err error) {
		if l := lessons[i]; time.Duration(spent.Load()) < timeForAll { // a program that never ends gets fewer lessons
			if runs[i], err = r.run(ctx, l.truth, limits, snapshot.Options{Visits: l.lastStep() + spareVisits}); err == nil {
				runs[i].choice = l.choice
				spent.Add(int64(runs[i].outcome.CPU))
			}
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	r.matcher = newMatcher(p.Scene(), slices.DeleteFunc(runs, func(lesson *run) bool { return lesson == nil }))
	r.fails = r.fails || r.ever(func(lesson *run) bool { return !lesson.right && lesson.outcome.Status == program.Finished })
	if p.Scene().Backtracks { // its one step always starts alike, so any table would show a lone piece
		r.forms = slices.DeleteFunc(r.forms, r.isScarce)
	}
	proven, guessed, err := r.candidates(ctx)
	if err != nil {
		return nil, err
	}
	r.matches = r.trusted(proven, guessed)
	r.doubts = r.doubted(guessed, r.matches)
	return r, nil
}

// DepartsOnLessons reports whether some trusted match fails on a lesson.
func (r *Reader) DepartsOnLessons() bool {
	return slices.ContainsFunc(r.matches, func(c *match) bool { return c.failures() > 0 })
}

// sideBySide does some numbered work, a few pieces at a time, and returns the first error.
func sideBySide(atOnce, count int, work func(int) error) error {
	var group errgroup.Group
	group.SetLimit(atOnce)
	for i := range count {
		group.Go(func() (err error) {
			defer Survive(&err)
			return work(i)
		})
	}
	return group.Wait()
}

// Survive, deferred, turns a panic into an error. A program's variables may hold anything, and a
// verdict must not be lost to what was only meant to explain it.
func Survive(err *error) {
	if fault := recover(); fault != nil {
		*err = fmt.Errorf("reading the program's own run: %v", fault)
	}
}

// run records the program on the input of a truth.
func (r *Reader) run(ctx context.Context, t *truth, limits program.Limits, options snapshot.Options) (*run, error) {
	const usual, longest, spare = 24, 2600, 4
	last := t.lastMoment()
	options.Length = min(max(usual, t.crowded*3/2, last.Rows, last.Columns, len(last.Order))+spare, longest)
	if cells := last.Rows * last.Columns; cells < 6*usual {
		options.Length = max(options.Length, cells+spare) // for a board in one list
	}
	recording, outcome, err := r.record(ctx, []byte(t.input.String()), limits, options)
	if err != nil {
		return nil, err
	}
	made := newRun(t, recording)
	// A char that holds a small number prints as a control character, which is no reason to give up.
	made.log = strings.ReplaceAll(decode.Text(bytes.ReplaceAll(outcome.Stdout, []byte{0}, []byte{' '})), "\r\n", "\n")
	made.outcome, made.outcome.Stdout = outcome, nil
	if outcome.Status == program.Finished {
		made.answer, made.right = readAnswer(made.log, t.output)
	} else { // half a number would look like a wrong one
		made.log = made.log[:strings.LastIndexByte(made.log, '\n')+1]
	}
	if options.Follow == nil {
		made.cutAfter = made.addPrints(made.log, false)
	}
	if outcome.Status == program.OutputFlood && made.cutAfter == 0 {
		made.cutAfter = max(1, strings.Count(made.log, "\n"))
	}
	return made, nil
}

// mostSteps is how far an input is followed.
const mostSteps = 2000

// Read runs the program on an input, and compares what it has learnt to trust. The error may be
// ErrNoBoards or ErrNothingFits, and then the finding still tells how the run ended.
func (r *Reader) Read(ctx context.Context, input *problem.Instance, options Options) (*Finding, error) {
	t := options.truthOf(r.problem, input)
	if t.lastMoment() == nil {
		return &Finding{}, ErrNothingFits
	}
	wishes, trusted := snapshot.Options{Visits: t.lastStep() + spareVisits}, r.matches
	if t.lastStep() > lessonSteps {
		wishes.Sites, trusted = r.siteIDs(), r.narrowed()
	}
	subject, err := r.run(ctx, t, r.limits, wishes)
	if err != nil {
		return &Finding{}, err
	}
	v := r.judge(subject, trusted, options)
	if options.overrides() || v.isEmpty() && !options.LessonsOnly {
		if options.Layers != nil || options.Phases != nil {
			subject = subject.withPrintsAsOne()
		}
		var matches []*match
		matches, err = readAlone(ctx, r.problem, subject, options)
		v = r.judge(subject, matches, options)
	}
	if crash := v.finding.Crash; crash != nil && crash.Step == 0 {
		crash.Step = r.turnsBegun(subject)
	}
	if d := v.finding.Departure; d != nil {
		if doubt := firstFailure(r.doubts, subject); doubt > 0 && doubt < v.first.failure.step {
			d.MayBeLate = true
		}
		if !isPrint(v.first.variable) && !d.Abandoned {
			d.Source = r.findSource(ctx, v)
		}
	}
	if v.isEmpty() && (v.finding.Crash == nil || *v.finding.Crash == Crash{}) {
		return v.finding, cmp.Or(err, ErrNothingFits)
	}
	return v.finding, ctx.Err()
}

func (r *Reader) judge(subject *run, matches []*match, options Options) *verdict {
	// Nothing may say that the program is wrong. A crash on a lesson does not: the second build may cause it.
	if subject.right && !r.fails && !options.overrides() {
		matches = slices.DeleteFunc(slices.Clone(matches), func(c *match) bool { return c.follow(subject).failure != nil })
	}
	subject.head = r.head()
	return newVerdict(r.problem, subject, matches, options)
}

// turnsBegun counts the turns of the loop over steps, if a match bears out that it is that loop.
func (r *Reader) turnsBegun(subject *run) int {
	if !slices.ContainsFunc(r.matches, func(c *match) bool { return slices.Contains(r.inLoop, c.sites[0]) }) || subject.cut {
		return 0
	}
	if turns := len(subject.turns()); turns <= subject.lastStep() {
		return turns
	}
	return 0
}

// narrowed keeps each match to the sites in its scope, for a run that records few sites.
func (r *Reader) narrowed() (matches []*match) {
	for _, c := range r.matches {
		narrow := *c
		if narrow.sites = r.inScope(c); len(narrow.sites) > 0 {
			matches = append(matches, &narrow)
		}
	}
	return matches
}

// siteIDs lists the sites that a long run must record: those of the matches, and the loop's head.
func (r *Reader) siteIDs() []int {
	sites, ids := []site{r.head()}, []int{}
	for _, c := range slices.Concat(r.matches, r.doubts) {
		sites = append(sites, c.sites...)
	}
	for _, at := range sites {
		if at.print == "" && at != nowhere && !slices.Contains(ids, at.id) {
			ids = append(ids, at.id)
		}
	}
	return ids
}
