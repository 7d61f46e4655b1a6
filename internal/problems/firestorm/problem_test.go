package firestorm

import (
	"testing"

	"sangeo/internal/problem"
	"sangeo/internal/problem/problemtest"
)

func TestLoneCellsAreAnsweredWithAWarning(t *testing.T) {
	const input = "2 1\n5 0 0 0\n0 0 0 0\n0 0 3 0\n0 0 0 0\n0\n"
	instance := Problem.MustParse(input)
	if violations := instance.Violations(); len(violations) != 1 || violations.NoAnswer() || instance.Solve() != "6\n1\n" {
		t.Errorf("the answer is %q, with %v", instance.Solve(), violations)
	}
	if output, violations, _ := Problem.SolveQuickly([]byte(input), problem.SolveOptions{}); len(violations) != 1 || output != "6\n1\n" {
		t.Errorf("the quick answer is %q, with %v", output, violations)
	}
	if prediction := instance.Play(nil, nil); !prediction.Fits("6 0") || !prediction.Fits("6 1") || prediction.Fits("6 2") {
		t.Error("a lone cell may count as 0 or 1, and as nothing else")
	}
}

func TestSolverEqualsRulesOnTheWidestBoard(t *testing.T) {
	rng := problem.NewRand(1, 0)
	for range 30 {
		from := patchy(rng, mostLevel)
		if solved, played := from.solve().String(), from.play(statement, nil).Output; solved != played {
			t.Fatalf("the solver says %q and the rules %q for %v", solved, played, from)
		}
	}
}

func BenchmarkSolidIce(b *testing.B) {
	from := startOf(problemtest.Draw(b, Problem, "solid-ice", 1).Values)
	b.Run("solver", func(b *testing.B) {
		for b.Loop() {
			from.solve()
		}
	})
	b.Run("rules", func(b *testing.B) {
		for b.Loop() {
			from.play(statement, nil)
		}
	})
}
