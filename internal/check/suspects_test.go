//go:build slow

package check_test

import (
	"slices"
	"strings"
	"testing"

	"sangeo/internal/check"
	"sangeo/internal/problem"
)

func TestASecondFaultDoesNotHideTheFirst(t *testing.T) {
	for file, want := range map[string]struct {
		verdict check.Verdict
		suspect string
	}{
		"4193-none-plus-other.py":        {check.WrongAnswer, "unreachable-not-minus-one"},
		"19237-sequential-then-crash.py": {check.RuntimeError, "sequential-moves"},
	} {
		id, _, _ := strings.Cut(file, "-")
		report := judge(t, id, "testdata/"+file)
		if report.Verdict != want.verdict || report.Diagnosis != nil || !slices.Equal(report.Suspects, problem.Misread(want.suspect)) {
			t.Errorf("%s: %s, with the diagnosis %v and the suspects %v", file, report.Verdict, report.Diagnosis, report.Suspects)
		}
	}
}

func TestDebugPrintsDoNotHideAName(t *testing.T) {
	report := judge(t, "23290", "testdata/23290-prints-hide-misreading.py")
	if !slices.Equal(named(report), []string{"route-order"}) || !strings.Contains(said(report.Hints), "Debug prints seem to be left in") {
		t.Errorf("the diagnosis is %v, and the hints are %q", named(report), said(report.Hints))
	}
	if actual := report.Counterexample.Actual; !strings.HasPrefix(actual, "round 0 shark") {
		t.Errorf("the output that is shown is %q, not all that the program printed", actual)
	}
}
