package workbench

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"sangeo/internal/build"
	"sangeo/internal/check"
	"sangeo/internal/departure"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

// longestReading is a backstop. Each recorded run has a much shorter limit of its own.
const longestReading = time.Minute

// An earlyReader learns a program's conventions while the check is still looking into its failure.
type earlyReader struct {
	ctx     context.Context
	cancel  func()
	learn   func() (*ownReader, error)
	runs    map[*problem.Instance]*OwnRun
	timer   *time.Timer // runs from the first wait
	started sync.Once
	group   sync.WaitGroup
}

// readEarly has the request start the reader once the search has failed.
func (r *CheckRequest) readEarly(ctx context.Context, built *build.Program) *earlyReader {
	early := &earlyReader{runs: map[*problem.Instance]*OwnRun{}}
	early.ctx, early.cancel = context.WithCancel(ctx)
	p, source, limits, progress := r.Problem, r.Program.Source, r.Limits, r.Progress
	early.learn = sync.OnceValues(func() (*ownReader, error) { return learn(early.ctx, p, built, source, limits) })
	if p.HasRules() {
		r.Prefer = early.prefer
	}
	r.Progress = func(stage check.Stage, runs int) {
		if stage != check.Searching && p.HasRules() {
			early.started.Do(func() { early.group.Go(func() { _, _ = early.learn() }) })
		}
		if progress != nil {
			progress(stage, runs)
		}
	}
	return early
}

// await returns the reader once it has learnt. From the first call on, all reading shares one time limit.
func (e *earlyReader) await() (*ownReader, error) {
	if e.timer == nil {
		e.timer = time.AfterFunc(longestReading, e.cancel)
	}
	return e.learn()
}

// stop must come before the program is closed.
func (e *earlyReader) stop() {
	if e.timer != nil {
		e.timer.Stop()
	}
	e.cancel()
	e.group.Wait()
}

// read returns what the program's own state shows on a counterexample, or nil if that fails in any way.
func (e *earlyReader) read(failure *check.Trial) *OwnRun {
	if own, known := e.runs[failure.Instance]; known {
		return own
	}
	reader, err := e.await()
	if err != nil {
		return nil
	}
	own, err := reader.read(e.ctx, failure.Instance, departure.Options{LessonsOnly: true})
	// A recorded run that ends otherwise than the judged one is not the run in question.
	if err != nil || (own.Crash != nil) != (failure.Verdict == check.RuntimeError) || own.Departure != nil && own.Departure.MayBeLate {
		own = nil
	}
	e.runs[failure.Instance] = own
	return own
}

// prefer passes over a smallest counterexample of which nothing can be said, such as an empty board,
// for one on which the run departs.
func (e *earlyReader) prefer(choices []*check.Trial) int {
	defer departure.Survive(new(error))
	if choices[0].Verdict != check.WrongAnswer {
		return 0
	}
	if e.read(choices[0]).ShowsFault() {
		return 0
	}
	if reader, err := e.await(); err != nil || !reader.DepartsOnLessons() {
		return 0
	}
	for _, share := range []int{16, 4, 2, 1} { // the next smallest are mostly of the same kind
		index := (len(choices) - 1) / share
		if own := e.read(choices[index]); own != nil && own.Departure != nil {
			return index
		}
	}
	return 0
}

// readOwnRun adds what the program's own state shows on the counterexample.
func (r *CheckResult) readOwnRun(early *earlyReader) {
	if !r.Request.Problem.HasRules() || r.Verdict != check.WrongAnswer && r.Verdict != check.RuntimeError {
		return
	}
	defer departure.Survive(new(error))
	reader, err := early.await()
	if err != nil {
		return
	}
	r.Own = early.read(r.Counterexample)
	if r.Diagnosis == nil {
		r.addSuspects(reader.Suspects())
	}
	if why, ok := errors.AsType[text.Message](reader.noVariables); ok && r.Own.ShowsFault() {
		r.Hints = append(r.Hints, hintReadFromPrints.With("why", why))
	} else if ok && r.Diagnosis == nil && r.Request.Program.Source != "" {
		r.Hints = append(r.Hints, hintPrintTheBoard.With("why", why))
	}
}

func (r *CheckResult) addSuspects(found []problem.Switch) {
	const most = 2
	for _, on := range found {
		if !r.Suspects.Has(on.ID) && len(r.Suspects) < most {
			r.Suspects = append(slices.Clip(r.Suspects), on)
		}
	}
}

var (
	hintReadFromPrints = text.Entry{
		EN: "The run was read from the program's debug prints, since {why}",
		KO: "디버그 출력으로 진행 과정을 읽었습니다. {why}",
	}
	hintPrintTheBoard = text.Entry{
		EN: "Print the board at each step to standard error, and check names the first step that goes wrong. It needs prints, since {why}",
		KO: "매 단계 격자를 표준 에러로 출력하면 처음 어긋나는 단계를 찾아 줍니다. {why}",
	}
)
