//go:build slow

package check_test

import (
	"context"
	"flag"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"sangeo/internal/build"
	"sangeo/internal/check"
	"sangeo/internal/corpus"
	"sangeo/internal/problem"
	"sangeo/internal/problems"
)

var (
	seeds = flag.Uint64("seeds", 1, "how many seeds to judge each example program on")
	every = flag.Bool("every", false, "shrink and diagnose every wrong program, which is more than CI has time for")
)

// answersOnly hides that a subject is a program, which spares its checked build.
type answersOnly struct{ check.Subject }

// A judging checks one example program on one seed.
type judging func(adjust ...func(*check.Options)) *check.Report

// eachExample runs a test named ID/NAME for each program of a kind, on each seed.
func eachExample(t *testing.T, kind func(corpus.Programs) []corpus.Program, test func(*testing.T, string, corpus.Program, judging)) {
	for _, p := range problems.All {
		t.Run(p.ID, func(t *testing.T) {
			t.Parallel()
			programs, err := corpus.Load(p.ID)
			if err != nil {
				t.Fatal(err)
			}
			for _, example := range kind(programs) {
				t.Run(example.Name, func(t *testing.T) {
					t.Parallel()
					built := mustBuild(t, written(t, example.Name, example.Source))
					for seed := range *seeds {
						test(t, p.ID, example, func(adjust ...func(*check.Options)) *check.Report {
							return judgeExample(t, p, example, built, seed+1, adjust)
						})
					}
				})
			}
		})
	}
}

func judgeExample(t *testing.T, p *problem.Problem, example corpus.Program, built *build.Program, seed uint64, adjust []func(*check.Options)) *check.Report {
	if built == nil {
		return &check.Report{Verdict: check.CompileError}
	}
	options := optionsFor(p, built)
	options.Seed, options.Jobs = seed, 1
	if example.Stem() != "solution" && example.Hint == "" { // its warnings are not in question
		return reportOn(t, p, answersOnly{built}, options, adjust)
	}
	return reportOn(t, p, built, options, adjust)
}

// The solutions were written apart from the rules, so this tests each against the other.
func TestRightProgramsPass(t *testing.T) {
	right := func(programs corpus.Programs) []corpus.Program {
		return slices.Concat(programs.Solutions, programs.Bases)
	}
	eachExample(t, right, func(t *testing.T, id string, example corpus.Program, judge judging) {
		random := 12
		if example.Name == "solution.cpp" { // the cheapest way to hold the rules to many inputs
			random = 400
		}
		report := judge(func(options *check.Options) {
			options.Cases = random
			options.Limits.Time *= 4 // so that a busy machine brings no warning of a close call
		})
		if report.Verdict != check.Passed {
			t.Fatalf("%s: %s", report.Verdict, said(report.Hints))
		}
		if example.Stem() == "solution" && len(report.Hints)+len(report.Warnings) > 0 {
			t.Errorf("%s%s", said(report.Hints), said(report.Warnings))
		}
		fixed := map[string]bool{}
		for _, input := range find(t, id).FixedCases() {
			fixed[input.Instance.String()] = true
		}
		// Only different inputs count, and a few tiny ones are drawn twice.
		if want := len(fixed) + random; report.Cases > want || report.Cases < want-random/4 || report.Slowest <= 0 || report.MostMemory <= 0 {
			t.Errorf("judged %d inputs of %d, in %v and %d bytes", report.Cases, want, report.Slowest, report.MostMemory)
		}
	})
}

// splitWrong picks for a whole check the first program of each language, and those that have a hint.
func splitWrong(programs corpus.Programs) (whole, rest []corpus.Program) {
	seen := map[string]bool{}
	for _, example := range programs.Wrong {
		if suffix := path.Ext(example.Name); *every || !seen[suffix] || example.Hint != "" {
			whole, seen[suffix] = append(whole, example), true
		} else {
			rest = append(rest, example)
		}
	}
	return whole, rest
}

func TestTheOtherWrongProgramsAreCaught(t *testing.T) {
	for _, p := range problems.All {
		programs, err := corpus.Load(p.ID)
		if err != nil {
			t.Fatal(err)
		}
		_, rest := splitWrong(programs)
		for _, example := range rest {
			t.Run(p.ID+"/"+example.Name, func(t *testing.T) {
				t.Parallel()
				built := mustBuild(t, written(t, example.Name, example.Source))
				ctx, stop := context.WithCancel(t.Context())
				defer stop()
				options := optionsFor(p, built)
				options.Jobs, options.Progress = 1, func(stage check.Stage, _ int) {
					if stage != check.Searching {
						stop()
					}
				}
				if report, err := check.Run(ctx, p, answersOnly{built}, options); err != nil || report.Counterexample == nil {
					t.Errorf("it was not caught: %+v, %v", report, err)
				}
			})
		}
	}
}

func TestWrongProgramsAreCaughtShrunkAndNamed(t *testing.T) {
	wrong := func(programs corpus.Programs) []corpus.Program {
		whole, _ := splitWrong(programs)
		return whole
	}
	eachExample(t, wrong, func(t *testing.T, _ string, example corpus.Program, judge judging) {
		report := judge()
		failure := report.Counterexample
		if failure == nil {
			t.Fatalf("it was not caught: %s", report.Verdict)
		}
		if !slices.Equal(named(report), example.Misreadings()) {
			t.Errorf("the diagnosis is %v, want %v\n%s", named(report), example.Misreadings(), said(report.Hints))
		}
		if !failure.Instance.IsValid() || !failure.Instance.FitsOnPaper() && !example.NeedsLargeInput() {
			t.Errorf("the counterexample is not valid, or too large for paper:\n%s", failure.Input)
		}
		if example.Hint != "" {
			wantHint(t, report, example.Hint)
		}
		t.Log(report.Verdict, failure.Instance.Values.Facts(), failure.Instance.Effort(failure.Actual), said(report.Hints))
	})
}

func TestEachVerdictIsGiven(t *testing.T) {
	verdicts := func(programs corpus.Programs) []corpus.Program { return programs.Verdicts }
	eachExample(t, verdicts, func(t *testing.T, _ string, example corpus.Program, judge judging) {
		report := judge(func(options *check.Options) {
			if strings.HasPrefix(example.Name, string(check.TimeLimit)) { // the judge's own limits would only make the test long
				options.Limits.Time = 500 * time.Millisecond
			}
		})
		if !strings.HasPrefix(example.Name, string(report.Verdict)) || report.Diagnosis != nil {
			t.Errorf("the verdict is %s, with the diagnosis %v", report.Verdict, named(report))
		}
		if example.Hint != "" {
			wantHint(t, report, example.Hint)
		}
		t.Log(said(report.Hints))
	})
}
