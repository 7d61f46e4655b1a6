package swimfinal

import (
	"math/rand/v2"
	"slices"
	"testing"

	"sangeo/internal/format"
	"sangeo/internal/problem"
)

// anyPools ignores the judge's bounds: pools may span many tiles, and ends lie on any ground.
func anyPools(rng *rand.Rand, count, largest int) *problem.Instance {
	values := format.Values{"T": {count}}
	for range count {
		size, islands, whirlpools := problem.Between(rng, 1, largest), rng.IntN(46), rng.IntN(101)
		sea := make([]int, size*size)
		for i := range sea {
			if draw := rng.IntN(100); draw < islands {
				sea[i] = island
			} else if draw < islands+whirlpools {
				sea[i] = whirlpool
			}
		}
		values["N"], values["sea"] = append(values["N"], size), append(values["sea"], sea...)
		for _, name := range []string{"a", "b", "c", "d"} {
			values[name] = append(values[name], rng.IntN(size))
		}
	}
	return Problem.NewInstance(Problem.Format().Build(values))
}

func TestSolverEqualsRulesPastTheJudgesBounds(t *testing.T) {
	for seed := range uint64(600) {
		in := anyPools(problem.NewRand(seed, 0), 1+int(seed%3), 42)
		if solved, want := in.Solve(), in.Play(nil, nil).Output; solved != want {
			t.Fatalf("solved %q, want %q for\n%s", solved, want, in)
		}
	}
}

func TestCasesSpreadOverCoresKeepTheirOrder(t *testing.T) {
	in := anyPools(problem.NewRand(1, 0), 1500, 6)
	if in.Solve() != in.Play(nil, nil).Output {
		t.Error("the solver and the rules disagree")
	}
}

func TestLongestLane(t *testing.T) {
	sea := slices.Repeat([]int{whirlpool}, 15*15)
	pool := Problem.Format().Build(format.Values{"T": {1}, "N": {15}, "sea": sea, "a": {0}, "b": {0}, "c": {0}, "d": {0}})
	if answer := Problem.NewInstance(windingLane(nil, pool)).Solve(); answer != "#1 376\n" {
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
