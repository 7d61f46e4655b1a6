package check_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"sangeo/internal/check"
	"sangeo/internal/problem"
	"sangeo/internal/run"
)

// wrongWhere is right but on inputs that start in some way.
func wrongWhere(p *problem.Problem, outcomes map[string]run.Outcome) fake {
	return fake{p, func(in *problem.Instance) run.Outcome {
		for start, outcome := range outcomes {
			if strings.HasPrefix(in.String(), start) {
				return outcome
			}
		}
		return prints(in.Solve())
	}}
}

func TestOneRealProgramInEachLanguage(t *testing.T) {
	for name, id := range map[string]string{"fish-keeps-direction.cpp": "23290", "last-tie-wins.java": "23290", "no-waiting.py": "4193"} {
		t.Run(name, func(t *testing.T) {
			report := judge(t, id, example(t, id, name))
			want, _, _ := strings.Cut(name, ".")
			if !slices.Equal(named(report), []string{want}) || !report.Counterexample.Instance.FitsOnPaper() {
				t.Errorf("%s, with the diagnosis %v, on %+v", report.Verdict, named(report), report.Counterexample)
			}
		})
	}
}

func TestTheReportDoesNotDependOnJobs(t *testing.T) {
	for _, subject := range []fake{
		misreading(find(t, "4193"), problem.Misread("no-waiting")),
		wrongWhere(find(t, "23290"), map[string]run.Outcome{"5 ": prints("0")}),
	} {
		var reports []string
		for _, jobs := range []int{1, 5} {
			report := subject.judge(t, func(options *check.Options) { options.Jobs = jobs })
			reports = append(reports, fmt.Sprint(report.Cases, report.Counterexample.Input, report.Diagnosis, said(report.Hints)))
		}
		if reports[0] != reports[1] {
			t.Errorf("%s: one job gives\n%s\nand five give\n%s", subject.problem.ID, reports[0], reports[1])
		}
	}
}

func TestTheSmallestCounterexampleOverManySeeds(t *testing.T) {
	for seed := range uint64(4) {
		report := misreading(find(t, "23290"), problem.Misread("no-revisit")).judge(t, func(options *check.Options) { options.Seed = seed })
		if facts := report.Counterexample.Instance.Values.Facts(); facts[0].Value != 1 || facts[1].Value != 2 {
			t.Errorf("seed %d: %v, want one fish and two rounds", seed, facts)
		}
	}
}

func TestAFaultThatOnlyRandomInputsShow(t *testing.T) {
	subject := wrongWhere(find(t, "23290"), map[string]run.Outcome{"7 9\n": prints("0")})
	report := subject.judge(t, func(options *check.Options) { options.Cases = 5000 })
	if report.Verdict != check.WrongAnswer || report.Diagnosis != nil || !strings.HasPrefix(report.Counterexample.Input, "7 9\n") {
		t.Errorf("%s, %v", report.Verdict, report.Diagnosis)
	}
	if report.Right != report.Cases-1 || report.FirstFailure.Error() != "a random input" {
		t.Errorf("%d right of %d, found on %v", report.Right, report.Cases, report.FirstFailure)
	}
}

func TestASureFailureStaysSure(t *testing.T) {
	report := misreading(find(t, "4193"), problem.Misread("whirlpool-chain-free", "start-is-goal")).judge(t)
	if report.Counterexample.Instance.IsDoubtful() {
		t.Errorf("a sure failure was shrunk into a doubtful one:\n%s", report.Counterexample.Input)
	}
}

func TestAWrongAnswerOutranksATimeOut(t *testing.T) {
	report := wrongWhere(find(t, "23290"), map[string]run.Outcome{"2 2\n1 1 3\n": {Status: run.TimedOut}, "10 ": prints("0")}).judge(t)
	if wantHint(t, report, "Time limit exceeded"); report.Verdict != check.WrongAnswer {
		t.Errorf("the verdict is %s", report.Verdict)
	}
}

func TestAnInterruptionKeepsTheBestSoFar(t *testing.T) {
	subject := misreading(find(t, "23290"), problem.Misread("no-revisit"))
	for stage, wantsReport := range map[check.Stage]bool{check.Searching: false, check.Diagnosing: true, check.Shrinking: true} {
		ctx, interrupt := context.WithCancel(t.Context())
		options := subject.options()
		options.Progress = func(now check.Stage, _ int) {
			if now == stage {
				interrupt()
			}
		}
		report, err := check.Run(ctx, subject.problem, subject, options)
		interrupt()
		switch {
		case !wantsReport && (report != nil || !strings.Contains(fmt.Sprint(err), "no verdict")):
			t.Errorf("before any failure: %v, %v", report, err)
		case wantsReport && (err != nil || report.Verdict != check.WrongAnswer || !strings.Contains(said(report.Hints), "so far")):
			t.Errorf("stage %d: %v, %v", stage, report, err)
		}
	}
}
