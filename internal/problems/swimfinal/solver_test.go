package swimfinal

import (
	"testing"

	"pgregory.net/rapid"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

func instanceOf(values format.Values) *problem.Instance {
	return Problem.NewInstance(Problem.Format().Build(values))
}

// anySeries ignores the judge's bounds: pools span many tiles, and ends lie on any ground.
var anySeries = rapid.Custom(func(t *rapid.T) *problem.Instance {
	rng := problem.NewRand(rapid.Uint64().Draw(t, "cells"), 0)
	pools := make([]pool, rapid.IntRange(1, 3).Draw(t, "T"))
	for i := range pools {
		size := problem.Between(rng, 1, 42)
		anyCell := func() grid.Point { return grid.Point{Row: rng.IntN(size), Column: rng.IntN(size)} }
		ground := mix{rapid.IntRange(0, 45).Draw(t, "islands"), rapid.IntRange(0, 100).Draw(t, "whirlpools")}
		pools[i] = ground.pool(rng, size, anyCell(), anyCell())
		pools[i].start, pools[i].goal = anyCell(), anyCell()
	}
	return instanceOf(series(pools...))
})

func TestSolverEqualsRulesPastTheJudgesBounds(t *testing.T) {
	for seed := range 600 {
		in := anySeries.Example(seed)
		if solved, want := in.Solve(), in.Play(nil, nil).Output; solved != want {
			t.Fatalf("solved %q, want %q for\n%s", solved, want, in)
		}
	}
}

func TestCasesSpreadOverCoresKeepTheirOrder(t *testing.T) {
	in := instanceOf(anyPools(problem.NewRand(1, 0), 1500, 6))
	if in.Solve() != in.Play(nil, nil).Output {
		t.Error("the solver and the rules disagree")
	}
}

func TestLongestLane(t *testing.T) {
	if answer := instanceOf(series(lane(problem.NewRand(1, 0), mostSize, 100))).Solve(); answer != "#1 376\n" {
		t.Errorf("the answer is %q, want 376", answer)
	}
}

func TestEndsOffWater(t *testing.T) {
	for input, want := range map[string]string{
		"1 2  1 0 0 0  0 0 0 1": "#1 1\n",  // an island may be left
		"1 2  0 1 0 0  0 0 0 1": "#1 -1\n", // but not entered
		"1 2  1 0 0 0  0 0 0 0": "#1 0\n",
		"1 2  0 2 0 0  0 0 0 1": "#1 3\n",
	} {
		if got := Problem.MustParse(input).Solve(); got != want {
			t.Errorf("%s: got %q, want %q", input, got, want)
		}
	}
}
