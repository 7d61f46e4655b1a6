//go:build slow

package program

import (
	"runtime"
	"slices"
	"testing"

	"sangeo/internal/corpus"
	"sangeo/internal/problem"
	"sangeo/internal/problem/problemtest"
	"sangeo/internal/problems"
)

// Compiled programs have no runner: RunWarm is Run for them. The wrong programs are edits to these.
func TestWarmIsColdForEveryExample(t *testing.T) {
	for _, each := range problems.All {
		programs, err := corpus.Load(each.ID)
		if err != nil {
			t.Fatal(err)
		}
		for _, example := range slices.Concat(programs.Solutions, programs.Bases) {
			modes := map[Language][]string{Java: {""}, Python: {"", "fork"}}[languageOfFile(example.Name)]
			for _, mode := range modes {
				t.Run(each.ID+"/"+example.Name+"/"+mode, func(t *testing.T) {
					if mode == "fork" && runtime.GOOS == "windows" {
						t.Skip("Windows has no fork")
					}
					t.Parallel()
					wantWarmAsCold(t, each, buildFile(t, write(t, example.Name, example.Source), Options{pythonMode: mode}))
				})
			}
		}
	}
}

func wantWarmAsCold(t *testing.T, of *problem.Problem, p *Program) {
	inputs := []string{of.Samples()[0], problemtest.Draw(t, of, "tiny", 1).String()}
	cold := []Outcome{run(t, p.Run, inputs[0], roomy), run(t, p.Run, inputs[1], roomy)}
	for i := range 3 {
		wantSame(t, cold[i%2], run(t, p.RunWarm, inputs[i%2], roomy))
	}
	if served(p) != 3 {
		t.Errorf("one runner should have served 3 cases, not %d", served(p))
	}
}
