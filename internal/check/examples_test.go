package check_test

import (
	"flag"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"sangeo/internal/check"
	"sangeo/internal/problems"
)

var seeds = flag.Uint64("seeds", 1, "how many seeds to judge each example program on")

// eachExample runs a test for each program that matches, on each seed.
func eachExample(t *testing.T, pattern string, test func(t *testing.T, id, path string, seeded func(*check.Options))) {
	for _, p := range problems.All {
		paths, _ := filepath.Glob(filepath.Join(examples, p.ID, pattern))
		if len(paths) == 0 {
			t.Errorf("%s has no %s", p.ID, pattern)
		}
		for _, path := range paths {
			t.Run(p.ID+"/"+filepath.Base(path), func(t *testing.T) {
				for seed := range *seeds {
					test(t, p.ID, path, func(options *check.Options) { options.Seed = seed + 1 })
				}
			})
		}
	}
}

func stem(path string) string {
	stem, _, _ := strings.Cut(filepath.Base(path), ".")
	return stem
}

func TestRightProgramsPass(t *testing.T) {
	eachExample(t, "solution.*", func(t *testing.T, id, path string, seeded func(*check.Options)) {
		report := judge(t, id, path, seeded, func(options *check.Options) { options.Cases = 200 })
		if report.Verdict != check.Passed || len(report.Hints)+len(report.Warnings) > 0 {
			t.Errorf("%s: %s%s", report.Verdict, said(report.Hints), said(report.Warnings))
		}
		if want := len(find(t, id).FixedCases()) + 200; report.Cases != want || report.Slowest <= 0 || report.MostMemory <= 0 {
			t.Errorf("judged %d inputs of %d, in %v and %d bytes", report.Cases, want, report.Slowest, report.MostMemory)
		}
	})
}

// No small input shows these faults.
var largeOnly = []string{
	"other-keys-collide-from-n-12", "other-shark-number-in-char", "other-short-counters", "other-seconds-in-a-byte",
}

// What a hint must say of the faults outside the catalogue that have a pattern.
var patterns = map[string]string{
	"other-one-too-many":           "exactly 1 too many",
	"other-gives-up-at-k-1":        "only when k = 1",
	"other-keys-collide-from-n-12": "only when N ≥ 12",
	"other-case-number-always-1":   "only after the first case",
}

func TestWrongProgramsAreCaughtShrunkAndNamed(t *testing.T) {
	eachExample(t, "wrong/*", func(t *testing.T, id, path string, seeded func(*check.Options)) {
		report := judge(t, id, path, seeded)
		failure := report.Counterexample
		if failure == nil {
			t.Fatal("it was not caught")
		}
		var want []string
		if !strings.HasPrefix(stem(path), "other-") {
			want = strings.Split(stem(path), "+")
			slices.Sort(want)
		}
		if !slices.Equal(named(report), want) {
			t.Errorf("the diagnosis is %v, want %v\n%s", named(report), want, said(report.Hints))
		}
		if !failure.Instance.IsValid() || !failure.Instance.FitsOnPaper() && !slices.Contains(largeOnly, stem(path)) {
			t.Errorf("the counterexample is not valid, or too large for paper:\n%s", failure.Input)
		}
		if hints := said(report.Hints); want == nil && hints == "" || !strings.Contains(hints, patterns[stem(path)]) {
			t.Errorf("the hints are %q, want %q among them", hints, patterns[stem(path)])
		}
		t.Log(report.Verdict, failure.Instance.Values.Facts(), failure.Instance.Effort(failure.Actual), said(report.Hints))
	})
}

// What a hint must say of each program in verdicts/.
var verdictHints = map[string]string{
	"wrong-answer-debug-prints":      "debug prints seem to be left in",
	"wrong-answer-changing":          "answers change between runs",
	"time-limit-endless-wait":        "a loop probably never ends",
	"time-limit-marks-on-pop":        "when it leaves the queue",
	"time-limit-one-object-per-fish": "the judge may not test one this heavy",
}

func TestEachVerdictIsGiven(t *testing.T) {
	eachExample(t, "verdicts/*", func(t *testing.T, id, path string, seeded func(*check.Options)) {
		report := judge(t, id, path, seeded, func(options *check.Options) {
			if strings.HasPrefix(stem(path), string(check.TimeLimit)) { // the judge's own limits would only make the test long
				options.Limits.Time = 500 * time.Millisecond
			}
		})
		if !strings.HasPrefix(stem(path), string(report.Verdict)) || report.Diagnosis != nil {
			t.Errorf("the verdict is %s, with the diagnosis %v", report.Verdict, named(report))
		}
		if hints := said(report.Hints); !strings.Contains(hints, verdictHints[stem(path)]) {
			t.Errorf("the hints are %q, want %q among them", hints, verdictHints[stem(path)])
		}
		t.Log(said(report.Hints))
	})
}
