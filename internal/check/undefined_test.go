//go:build slow

package check_test

import (
	"cmp"
	"strings"
	"testing"

	"sangeo/internal/check"
)

func TestUndefinedBehaviourThatIsCaughtIsAVerdict(t *testing.T) {
	// The overflow needs a board of more than 7 rows, and changes no answer.
	const main, overflow = "int main() {", "struct Late { ~Late() { volatile int big = 2147483640; big = big + N; } };\nint main() { Late late;"
	var first *check.Report
	for _, jobs := range []int{1, 4} {
		report := judge(t, "19237", edited(t, "19237/bases/countdown.cpp", main, overflow), func(options *check.Options) { options.Jobs = jobs })
		if report.Verdict != check.UndefinedBehaviour || !strings.Contains(report.Undefined.Error(), "too large for its integer type") {
			t.Fatalf("%s: %q", report.Verdict, said(report.Warnings))
		}
		if first = cmp.Or(first, report); report.UndefinedOn.Input != first.UndefinedOn.Input {
			t.Errorf("with %d jobs it is caught on another input", jobs)
		}
	}
}

func TestAVariableWithoutAValueIsCaught(t *testing.T) {
	report := judge(t, "19237", edited(t, "19237/bases/countdown.cpp", "int cnt = 0;", "int cnt;"))
	if report.Verdict == check.WrongAnswer {
		t.Skip("this compiler does not happen to start the variable at 0")
	}
	if report.Verdict != check.UndefinedBehaviour || !strings.Contains(report.Undefined.Error(), "cnt is read before it is given a value") {
		t.Errorf("%s: %q", report.Verdict, said(report.Warnings))
	}
}

func TestASuspicionIsOnlyAWarning(t *testing.T) {
	report := judge(t, "19237", edited(t, "19237/bases/countdown.cpp", "int main() {", "int never() {}\nint main() {"))
	if report.Verdict != check.Passed || !strings.Contains(said(report.Warnings), "without returning a value") {
		t.Errorf("%s: %q", report.Verdict, said(report.Warnings))
	}
}

func TestUndefinedBehaviourIsTheFirstHintOnAFailure(t *testing.T) {
	report := judge(t, "19237", edited(t, "19237/bases/countdown.cpp", "dx[5] = {0, -1, 1, 0, 0}", "dx[4] = {0, -1, 1, 0}"))
	if got := said(report.Hints); !strings.HasPrefix(got, "countdown.cpp:23: index 4 is outside an array of 4") {
		t.Errorf("%s: got %q", report.Verdict, got)
	}
}
