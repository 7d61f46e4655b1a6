package workbench

import (
	"strings"
	"time"

	"sangeo/internal/check"
	"sangeo/internal/program"
	"sangeo/internal/text"
)

// Usage is the most time and memory that a run took, the counterexample's included.
func (r *CheckResult) Usage() (time.Duration, int64) {
	if failure := r.Counterexample; failure != nil {
		return max(r.Slowest, failure.CPU), max(r.MostMemory, failure.Memory)
	}
	return r.Slowest, r.MostMemory
}

// Finding is the most telling thing about the result, short enough for a group's table.
func (r *CheckResult) Finding() text.Message {
	var ids []string
	for _, on := range r.Diagnosis {
		ids = append(ids, on.ID)
	}
	switch failure := r.Counterexample; {
	case r.Verdict == check.CompileError:
		return findingAsIs.With("words", (&program.CompileError{Output: r.CompilerOutput}).FirstLine())
	case r.Verdict != check.Passed && r.ValuesAreRight():
		return r.Reasons()[0]
	case r.Verdict == check.Differs && failure.Cause == "" && failure.Verdict != check.WrongAnswer:
		return failure.Verdict.Name().With()
	case failure == nil && len(r.Warnings) > 0:
		return findingWarnings.With("count", len(r.Warnings))
	case failure == nil:
		return findingAsIs.With("words", "")
	case ids != nil:
		return findingMisread.With("ids", strings.Join(ids, ", "))
	case r.Own != nil && r.Own.Departure != nil:
		return findingDeparts.With("place", r.Own.Place())
	case failure.Cause != "":
		return findingAsIs.With("words", failure.Cause)
	}
	return findingFailsOn.With("origin", r.FirstFailure)
}

var (
	findingAsIs     = text.Entry{EN: "{words}", KO: "{words}"}
	findingWarnings = text.Entry{EN: "{count} {count:warning|warnings}", KO: "주의할 점 {count}개"}
	findingMisread  = text.Entry{EN: "misreads {ids}", KO: "규칙 오해 {ids}"}
	findingDeparts  = text.Entry{EN: "first wrong in {place}", KO: "처음 틀린 곳: {place}"}
	findingFailsOn  = text.Entry{EN: "found on {origin}", KO: "{origin}에서 발견"}
)
