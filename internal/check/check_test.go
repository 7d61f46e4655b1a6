package check_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"sangeo/internal/check"
)

// wrapped is the right Python program for a problem, with code before it.
func wrapped(t *testing.T, id, prelude string) string {
	return edited(t, id+"/solution.py", "\ndef main(", "\n"+prelude+"\n\ndef main(")
}

func TestTheReportDoesNotDependOnJobs(t *testing.T) {
	for id, name := range map[string]string{"19237": "other-no-scent-at-start.cpp", "4193": "no-waiting.py"} {
		var reports []string
		for _, jobs := range []int{1, 5} {
			report := judge(t, id, example(t, id, name), func(options *check.Options) { options.Jobs = jobs })
			reports = append(reports, fmt.Sprint(report.Cases, report.Counterexample.Input, report.Diagnosis, said(report.Hints)))
		}
		if reports[0] != reports[1] {
			t.Errorf("%s: one job gives\n%s\nand five give\n%s", name, reports[0], reports[1])
		}
	}
}

func TestTheSmallestCounterexampleOverManySeeds(t *testing.T) {
	for seed := range uint64(8) {
		report := judge(t, "23290", example(t, "23290", "no-revisit.go"), func(options *check.Options) { options.Seed = seed })
		if facts := report.Counterexample.Instance.Values.Facts(); facts[0].Value != 1 || facts[1].Value != 2 {
			t.Errorf("seed %d: %v, want one fish and two rounds", seed, facts)
		}
	}
}

func TestAFaultThatOnlyRandomInputsShow(t *testing.T) {
	path := wrapped(t, "23290", `
import io, sys
data = sys.stdin.read()
sys.stdin = io.StringIO(data)
if data.startswith("7 9\n"):
    print(0)
    sys.exit()`)
	report := judge(t, "23290", path, func(options *check.Options) { options.Cases = 5000 })
	if report.Verdict != check.WrongAnswer || report.Diagnosis != nil || !strings.HasPrefix(report.Counterexample.Input, "7 9\n") {
		t.Errorf("%s, %v", report.Verdict, report.Diagnosis)
	}
	if report.Right != report.Cases-1 || report.FirstFailure.Error() != "a random input" {
		t.Errorf("%d right of %d, found on %v", report.Right, report.Cases, report.FirstFailure)
	}
}

func TestADoubtfulFaultIsCalledSo(t *testing.T) {
	report := judge(t, "4193", example(t, "4193", "start-is-goal.py"))
	if !strings.Contains(said(report.Hints), "the only fault found, and the judge may not test") {
		t.Errorf("the hints are %q", said(report.Hints))
	}
	report = judge(t, "4193", example(t, "4193", "whirlpool-chain-free+start-is-goal.java"))
	if _, doubtful := report.Counterexample.Instance.Doubt(); doubtful {
		t.Errorf("a sure failure was shrunk into a doubtful one:\n%s", report.Counterexample.Input)
	}
}

func TestAWrongAnswerOutranksATimeOut(t *testing.T) {
	path := wrapped(t, "23290", `
import io, sys
data = sys.stdin.read()
sys.stdin = io.StringIO(data)
while data.startswith("2 2\n1 1 3\n"):
    pass
if data.startswith("10 "):
    print(0)
    sys.exit()`)
	report := judge(t, "23290", path, func(options *check.Options) { options.Limits.Time = 400 * time.Millisecond })
	if report.Verdict != check.WrongAnswer || !strings.Contains(said(report.Hints), "Time limit exceeded") {
		t.Errorf("%s: %s", report.Verdict, said(report.Hints))
	}
}

// The program tells a warm run from a cold one by the frames below its own.
func TestAProgramThatDiffersWarmIsJudgedCold(t *testing.T) {
	path := wrapped(t, "23290", "import sys\nif sys._getframe().f_back is not None:\n    print('warm')")
	report := judge(t, "23290", path, func(options *check.Options) { options.Cases = 0 })
	if report.Verdict != check.Passed || !strings.Contains(said(report.Hints), "judged cold") {
		t.Errorf("%s: %s", report.Verdict, said(report.Hints))
	}
}

func TestASmallStackIsAWarningOnly(t *testing.T) {
	path := edited(t, "4193/solution.cpp", "int main() {", "int main() {\nvolatile char big[3 << 20];\nfor (volatile char& c : big) c = 0;")
	report := judge(t, "4193", path, func(options *check.Options) { options.Cases = 0 })
	if report.Verdict != check.Passed || !strings.Contains(said(report.Warnings), "a stack of 1 MB") {
		t.Errorf("%s: %s", report.Verdict, said(report.Warnings))
	}
}

func TestAnInterruptionKeepsTheBestSoFar(t *testing.T) {
	p := find(t, "23290")
	for stage, wantsReport := range map[check.Stage]bool{check.Searching: false, check.Diagnosing: true, check.Shrinking: true} {
		subject := build(t, example(t, "23290", "other-scent-not-renewed.cpp"))
		ctx, interrupt := context.WithCancel(t.Context())
		options := optionsFor(p, subject)
		options.Progress = func(now check.Stage, _ int) {
			if now == stage {
				interrupt()
			}
		}
		report, err := check.Run(ctx, p, subject, options)
		interrupt()
		switch {
		case !wantsReport && (report != nil || !strings.Contains(fmt.Sprint(err), "no verdict")):
			t.Errorf("before any failure: %v, %v", report, err)
		case wantsReport && (err != nil || report.Verdict != check.WrongAnswer || !strings.Contains(said(report.Hints), "so far")):
			t.Errorf("stage %d: %v, %v", stage, report, err)
		}
	}
}
