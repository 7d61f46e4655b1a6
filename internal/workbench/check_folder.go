package workbench

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"sangeo/internal/check"
	"sangeo/internal/folder"
	"sangeo/internal/problem"
	"sangeo/internal/program"
	"sangeo/internal/text"
)

// checkFolder builds a folder's programs and the learner's side by side. If the folder's take long,
// it judges the samples meanwhile.
func checkFolder(ctx context.Context, request CheckRequest) (*CheckResult, error) {
	const slowBuild = 1500 * time.Millisecond
	building, stopBuilding := context.WithCancel(ctx)
	var session *folder.Session
	var startErr error
	started, slow := make(chan struct{}), time.After(slowBuild)
	go func() {
		defer close(started)
		session, startErr = folder.Start(building, request.Problem.Folder.Path, request.folderOptions())
	}()
	defer func() {
		stopBuilding()
		if <-started; session != nil {
			session.Close()
		}
	}()

	built, err := request.Program.build(ctx)
	if err != nil { // a compile error need not wait for the folder
		return request.unbuilt(err)
	}
	select {
	case <-started:
	case <-slow:
		request.judgeSamples(ctx, built, started)
	}
	<-started
	_ = built.Close() // it is in the cache now
	if startErr != nil {
		return nil, startErr
	}
	request.Problem = session.Problem
	return Check(ctx, request)
}

func (r CheckRequest) folderOptions() folder.Options {
	return folder.Options{Tools: r.Program.Tools, Progress: r.Building}
}

// judgeSamples tells Early how the program does on the samples, unless the folder is ready first.
func (r CheckRequest) judgeSamples(ctx context.Context, built *program.Program, ready <-chan struct{}) {
	samples := r.Problem.FixedCases()[:r.Problem.Folder.Samples]
	if r.Early == nil || r.Only != nil || len(samples) == 0 {
		return
	}
	for _, sample := range samples {
		result, err := runAndCompare(ctx, r.Problem, built, sample.Instance)
		select {
		case <-ready:
			return
		default:
		}
		if err != nil {
			return
		}
		if !result.Right { // no verdict yet: a checker may still accept it
			r.Early(msgEarlyFailed.With("name", sample.Name))
			return
		}
	}
	r.Early(msgEarlyPassed.With("count", len(samples)))
}

// judge is check.Run. For a folder, it also has the references confirm a counterexample.
func (r CheckRequest) judge(ctx context.Context, subject *program.Program) (*check.Report, error) {
	const mostRounds = 3
	options, err := r.optionsFor(ctx)
	if err != nil {
		return nil, err
	}
	session := sessionOf(r.Problem)
	for range mostRounds {
		report, err := check.Run(ctx, r.Problem, subject, options)
		switch {
		case err != nil || session == nil || ctx.Err() != nil:
			return report, err
		case report.Cases == 0:
			return nil, nothingJudged(r.Problem, report)
		case report.Counterexample == nil:
			return report, nil
		}
		if confirmed, err := session.Confirm(ctx, report.Counterexample.Input, report.Counterexample.Expected); confirmed || err != nil {
			return report, err
		}
	}
	return nil, msgUnsteadyReference.With("path", r.Problem.Folder.Path)
}

// optionsFor finds the shape, and hands the given inputs to a folder as it is now that it is built.
func (r CheckRequest) optionsFor(ctx context.Context) (options check.Options, err error) {
	if options = r.Options; r.ShapeName != "" {
		options.Shape, err = FindShape(r.Problem, r.ShapeName)
	}
	session := sessionOf(r.Problem)
	if session == nil || err != nil {
		return options, err
	}
	if !session.HasReference() {
		options.Cases = 0
	}
	for _, given := range r.Only {
		err := session.Validate(ctx, given.Instance.String())
		if _, rejected := errors.AsType[*problem.Skip](err); rejected {
			return options, msgInvalidInput.With("path", given.Name, "violations", err)
		}
	}
	options.Only, options.First = adopted(r.Problem, r.Only), adopted(r.Problem, r.First)
	return options, nil
}

func adopted(p *problem.Problem, cases []problem.Case) []problem.Case {
	cases = slices.Clone(cases)
	for i, given := range cases {
		cases[i].Instance = p.Adopt(given.Instance)
	}
	return slices.DeleteFunc(cases, func(given problem.Case) bool { return given.Instance == nil })
}

func nothingJudged(p *problem.Problem, report *check.Report) error {
	for _, omitted := range []check.Omissions{report.Skipped, report.Invalid} {
		if omitted.Count > 0 {
			return msgAllSkipped.With("why", omitted.First)
		}
	}
	return msgNoInputs.With("path", p.Folder.Path)
}

// folderNotes say what a folder's verdict rests on.
func (r *CheckResult) folderNotes() (notes []text.Message) {
	p, session := r.Request.Problem, sessionOf(r.Request.Problem)
	if session == nil {
		return nil
	}
	if note, found := r.guessNote(session); found {
		notes = append(notes, note)
	}
	if failure := r.Counterexample; failure != nil && r.Verdict == check.WrongAnswer && session.MayHaveOtherAnswers(failure.Expected) {
		notes = append(notes, noteOneAnswer.With())
	}
	if session.ComparesReals() {
		notes = append(notes, noteReals.With())
	}
	if skipped := r.Skipped; skipped.Count > 0 {
		notes = append(notes, noteSkipped.With("count", skipped.Count, "why", skipped.First))
		if skipped.Count > r.Cases && p.HasWrittenFormat() && !session.LacksChecker() {
			notes = append(notes, noteTooLoose.With())
		}
	}
	if invalid := r.Invalid; invalid.Count > r.Cases && session.HasReference() {
		notes = append(notes, noteMostInvalid.With("count", invalid.Count, "why", invalid.First))
	}
	return append(notes, p.Folder.Notes...)
}

// guessNote names the unconfirmed constraints, where no validator stands behind them.
func (r *CheckResult) guessNote(session *folder.Session) (note text.Message, found bool) {
	p, failure := r.Request.Problem, r.Counterexample
	if p.Format() == nil || session.HasValidator() || !session.HasReference() || failure != nil && failure.Instance.IsAsGiven() {
		return note, false
	}
	guesses := p.Format().Guesses()
	list := strings.Join(text.All(guesses, r.Request.Language), ", ")
	switch {
	case failure == nil:
		return notePassedWithin.With("guesses", list), guesses != nil && !p.Folder.Drafted
	case p.Folder.Drafted:
		return noteDraftedGuesses.With("guesses", list), true
	}
	return noteGuesses.With("guesses", list), guesses != nil
}
