package main

import (
	"context"
	"fmt"
	"time"

	"sangeo/internal/build"
	"sangeo/internal/problems"
	"sangeo/internal/run"
)

func (w *workshop) solving(id, path string) job { return job{[]string{w.sangeo, "solve", id}, path} }

// A largeInput is past the constraints, or at them, for a problem that has a tuned solver.
type largeInput struct{ id, name, input string }

func largeInputs() []largeInput {
	return []largeInput{
		{"19237", "N=300, M=20,000, k=20", sharks(300, 20_000, 20, false)},
		{"19237", "the same, on one colour", sharks(300, 20_000, 20, true)},
		{"19237", "N=20, M=250, k=1000", sharks(20, 250, 1000, false)},
		{"19237", "N=20, M=130, k=1000, on one colour", sharks(20, 130, 1000, true)},
		{"4193", "N=15, T=10,000", pools(15, 10_000)},
		{"4193", "N=2048", pools(2048, 1)},
	}
}

func (w *workshop) solve() {
	w.heaviest()
	fmt.Println()
	header("input", "C++", "sangeo", "times as fast")
	for _, row := range largeInputs() {
		path := w.save("input", row.input)
		baseline := job{[]string{w.build("baseline", "g++", "-O2", "-o", "OUT", "examples/"+row.id+"/baseline.cpp")}, path}
		wantSameAnswer(row.id+" "+row.name, baseline, w.solving(row.id, path))
		plain, ours := w.sideBySide(baseline, w.solving(row.id, path))
		fmt.Printf("| %s %s | %.1f ms | %.1f ms | %.1f× |\n", row.id, row.name, milliseconds(plain), milliseconds(ours), ratio(plain, ours))
	}

	fmt.Println()
	header("command", "time", "against", "time", "ratio")
	version := job{command: []string{w.sangeo, "--version"}}
	empty := job{command: []string{w.build("empty", "go", "build", "-o", "OUT", w.save("empty.go", "package main\nfunc main() {}\n"))}}
	startUp := func(name string, subject job, otherName string, other job) {
		first, second := w.sideBySide(subject, other)
		fmt.Printf("| %s | %.2f ms | %s | %.2f ms | %.2f |\n", name, milliseconds(first), otherName, milliseconds(second), ratio(first, second))
	}
	startUp("4193 N=15, T=50", w.solving("4193", w.save("input", pools(15, 50))), "`--version`", version)
	startUp("23290, nearly a million fish", w.solving("23290", "internal/problems/testdata/edge/23290-nearly-a-million.in"), "`--version`", version)
	startUp("`--version`", version, "an empty Go program", empty)
}

func (w *workshop) scale() {
	header("input", "time", "memory", "at ten times the size", "time", "memory")
	for _, row := range []struct{ id, name, input, largerName, larger string }{
		{"19237", "N=300, M=20,000", sharks(300, 20_000, 20, false), "N=948, M=200,000", sharks(948, 200_000, 20, false)},
		{"19237", "the same, on one colour", sharks(300, 20_000, 20, true), "N=948, M=200,000", sharks(948, 200_000, 20, true)},
		{"23290", "M=100,000, S=100", fish(100_000, 100), "M=1,000,000", fish(1_000_000, 100)},
		{"23290", "M=10, S=1000", fish(10, 1000), "S=10,000", fish(10, 10_000)},
		{"4193", "N=15, T=10,000", pools(15, 10_000), "T=100,000", pools(15, 100_000)},
		{"4193", "N=1295", pools(1295, 1), "N=4096", pools(4096, 1)},
	} {
		small, large := w.sideBySide(w.solving(row.id, w.save("small", row.input)), w.solving(row.id, w.save("large", row.larger)))
		fmt.Printf("| %s %s | %.1f ms | %.1f MB | %s | %.1f ms | %.1f MB |\n", row.id, row.name,
			milliseconds(small), w.peakMegabytes(row.id, row.input), row.largerName, milliseconds(large), w.peakMegabytes(row.id, row.larger))
	}
	peak := 0.0
	for _, p := range problems.All {
		peak = max(peak, w.peakMegabytes(p.ID, generate(p, "max", 1)))
	}
	fmt.Printf("\nPeak memory on the `max` shapes: %.1f MB\n", peak)
}

// peakMegabytes measures as check does, since a plain child's figure starts from its parent's.
func (w *workshop) peakMegabytes(id, input string) float64 {
	solver, err := build.Command([]string{w.sangeo, "solve", id, w.save("measured", input)})
	check(err)
	defer solver.Close()
	outcome, err := solver.Run(context.Background(), nil, run.Limits{Time: time.Minute, Memory: 1 << 30})
	check(err)
	return float64(outcome.Memory) / (1 << 20)
}
