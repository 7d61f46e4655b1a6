//go:build slow

package check_test

import (
	"strings"
	"testing"

	"sangeo/internal/check"
)

func TestUndefinedBehaviourIsAWarningOnAPass(t *testing.T) {
	report := judge(t, "19237", edited(t, "19237/bases/countdown.cpp", "int cnt = 0;", "int cnt;"))
	if report.Verdict != check.Passed {
		t.Skip("this compiler does not happen to start the variable at 0")
	}
	if got := said(report.Warnings); !strings.Contains(got, "cnt is read before it is given a value") {
		t.Errorf("got %q", got)
	}
}

func TestUndefinedBehaviourIsTheFirstHintOnAFailure(t *testing.T) {
	report := judge(t, "19237", edited(t, "19237/bases/countdown.cpp", "dx[5] = {0, -1, 1, 0, 0}", "dx[4] = {0, -1, 1, 0}"))
	if got := said(report.Hints); !strings.HasPrefix(got, "countdown.cpp:23: index 4 is outside an array of 4") {
		t.Errorf("%s: got %q", report.Verdict, got)
	}
}
