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
		if result.Verdict() != check.Passed { // no verdict yet: a checker may still accept it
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
		case report.Cases == 0 && report.Verdict != check.Inconclusive:
			return nil, msgNoInputs.With("path", r.Problem.Folder.Path)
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

// folderNotes say what a folder's verdict rests on, and what would make it surer.
func (r *CheckResult) folderNotes() (notes []text.Message) {
	p, session := r.Request.Problem, sessionOf(r.Request.Problem)
	if session == nil {
		return nil
	}
	if failure := r.Counterexample; failure != nil && !r.valuesAreRight() {
		notes = session.Advice(failure.Instance, failure.Expected, failure.Verdict == check.WrongAnswer)
	} else if r.Scope == check.GuessedRanges {
		notes = append(notes, notePassedWithin.With("guesses", strings.Join(text.All(p.Format().Guesses(), r.Request.Language), ", ")))
	}
	if skipped := r.Skipped; skipped.Count > 0 && r.Verdict != check.Inconclusive {
		notes = append(notes, noteSkipped.With("count", skipped.Count, "why", skipped.First))
	}
	if invalid := r.Invalid; invalid.Count > r.Cases && session.HasReference() && r.Verdict != check.Inconclusive {
		notes = append(notes, noteMostInvalid.With("count", invalid.Count, "why", invalid.First))
	}
	return append(notes, p.Folder.Notes...)
}
