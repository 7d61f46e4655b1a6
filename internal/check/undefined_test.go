//go:build slow

package check_test

import (
	"strings"
	"testing"

	"sangeo/internal/check"
)

func TestUndefinedBehaviourIsAWarningOnAPass(t *testing.T) {
	report := judge(t, "19237", "testdata/19237-uninitialised.cpp")
	if report.Verdict != check.Passed {
		t.Skip("this compiler does not happen to start the variable at 0")
	}
	if got := said(report.Warnings); !strings.Contains(got, "cnt is read before it is given a value") {
		t.Errorf("got %q", got)
	}
}

func TestUndefinedBehaviourIsTheFirstHintOnAFailure(t *testing.T) {
	report := judge(t, "19237", "testdata/19237-index-past-table.cpp")
	if got := said(report.Hints); !strings.HasPrefix(got, "19237-index-past-table.cpp:22: index 4 is outside an array of 4") {
		t.Errorf("%s: got %q", report.Verdict, got)
	}
}
