package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"sangeo/internal/corpus"
	"sangeo/internal/problem"
	"sangeo/internal/problems"
)

// against runs another sangeo binary and this one in turns, on the problems that both know.
func (w *workshop) against(other string) {
	header("command", "other", "this", "this over other")
	row := func(name string, theirs, ours time.Duration) {
		fmt.Printf("| %s | %.1f ms | %.1f ms | %.2f |\n", name, milliseconds(theirs), milliseconds(ours), ratio(ours, theirs))
	}
	solve := func(id, name, input string) {
		ours := w.solving(id, w.save("input", input))
		theirs := job{append([]string{other}, ours.command[1:]...), ours.input}
		wantSameAnswer(id+" "+name, theirs, ours)
		times := w.inTurns(theirs, ours)
		row("solve "+id+" "+name, times[0], times[1])
	}
	times := w.inTurns(job{command: []string{other, "--version"}}, job{command: []string{w.sangeo, "--version"}})
	row("`--version`", times[0], times[1])

	known := slices.DeleteFunc(slices.Clone(problems.All), func(p *problem.Problem) bool { return exec.Command(other, "rules", p.ID).Run() != nil })
	for _, p := range known {
		fixed := heaviestCase(p)
		solve(p.ID, fixed.Name, fixed.Instance.String())
	}
	for _, large := range largeInputs() {
		solve(large.id, large.name, large.input)
	}
	for _, p := range known {
		programs, err := corpus.Load(p.ID)
		check(err)
		for _, example := range append(programs.Solutions, firstOfEachLanguage(programs.Wrong)...) {
			theirs, ours := w.checksInTurns(other, p.ID, w.save(filepath.Join(p.ID, example.Name), example.Source))
			row("check "+p.ID+" "+example.Name, theirs, ours)
		}
	}
}

// checksInTurns gives each run an empty cache, so that it compiles as a learner's changed file does.
func (w *workshop) checksInTurns(other, id, source string) (theirs, ours time.Duration) {
	cache := os.Getenv("SANGEO_CACHE")
	defer os.Setenv("SANGEO_CACHE", cache)
	var times [2][]time.Duration
	for range w.pace.checks {
		for i, binary := range []string{other, w.sangeo} {
			empty, err := os.MkdirTemp(w.folder, "cache")
			check(err)
			check(os.Setenv("SANGEO_CACHE", empty))
			times[i] = append(times[i], checked(binary, id, source, "--seed", "1", "--cases", "300").elapsed)
		}
	}
	return median(times[0]), median(times[1])
}
