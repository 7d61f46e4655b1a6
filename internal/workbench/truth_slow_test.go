//go:build slow

package workbench_test

import (
	"slices"
	"strings"
	"testing"

	"sangeo/internal/problems"
	"sangeo/internal/text"
	"sangeo/internal/workbench"
)

// Each of these programs invites a false report.
func TestAReportSaysNothingFalse(t *testing.T) {
	marks := func(r *workbench.CheckResult, lines ...int) bool {
		return slices.ContainsFunc(r.Own.Lines(), func(line int) bool { return slices.Contains(lines, line) })
	}
	for name, holds := range map[string]func(*workbench.CheckResult) bool{
		"17143-dummy-record.cpp": func(r *workbench.CheckResult) bool {
			sharks := slices.DeleteFunc(slices.Concat(r.Own.Departure.Expected...), func(number int) bool { return number == 0 })
			return marks(r, 9) && len(sharks) == 2 && (r.Own.Mends == nil || r.Own.Mends.StillBad == 0)
		},
		"20057-lap-as-move.cpp": func(r *workbench.CheckResult) bool {
			return r.Own.Departure == nil && len(r.Suspects) == 0 && marks(r, 14, 19, 27)
		},
		"4193-last-case-dropped.java": func(r *workbench.CheckResult) bool {
			return r.Own.MissingLines == 1 && len(r.Suspects) == 0 && r.Own.Lines()[0] == 7
		},
		"21611-unrelated-overflow.cpp": func(r *workbench.CheckResult) bool {
			hints := strings.Join(text.All(r.Hints, text.English), " ")
			return marks(r, 51) && strings.Contains(hints, "on another input") && r.OtherInput != "" && r.OtherInput != r.Counterexample.Input
		},
		"19237-always-wrong.py": func(r *workbench.CheckResult) bool {
			return r.Own.Departure != nil && r.Own.Departure.Step == 1 && marks(r, 14, 25, 38, 40, 41) // the last two are the body of line 38
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p, path, _ := ownFile(t, name)
			request := workbench.NewCheckRequest(p, workbench.Program{Source: path})
			request.Seed = 1
			result, err := workbench.Check(t.Context(), request)
			if err != nil || result.Own == nil {
				t.Fatalf("%v, %+v", err, result)
			} else if !holds(result) {
				t.Errorf("lines %v, suspects %v, on\n%s%s", result.Own.Lines(), result.Suspects, result.Counterexample.Input, headlineOf(result.Own))
			}
		})
	}
}

func TestRecordsThatAreKeptAfterTheyLeaveAreNoDeparture(t *testing.T) {
	t.Parallel()
	path := edited(t, "../../examples/hide-and-seek/solution.py",
		"score = 0", "score, left = 0, set(range(m))",
		"for runner in runners:\n            flee(runner,", "for i in left:\n            flee(runners[i],",
		"left = [runner for runner in runners if (runner[0], runner[1]) not in sight]", "seen = {i for i in left if (runners[i][0], runners[i][1]) in sight}",
		"(len(runners) - len(left))", "len(seen)",
		"runners = left", "left -= seen",
		"print(score)", "print(score + (score > 0))")
	p, err := problems.All.Find("hide-and-seek")
	if err != nil {
		t.Fatal(err)
	}
	request := workbench.NewCheckRequest(p, workbench.Program{Source: path})
	request.Seed = 1
	result, err := workbench.Check(t.Context(), request)
	if err != nil || result.Own == nil {
		t.Fatalf("%v, %+v", err, result)
	} else if result.Own.Departure != nil || result.Own.Boards == 0 {
		t.Errorf("on\n%s%s", result.Counterexample.Input, headlineOf(result.Own))
	}
}
