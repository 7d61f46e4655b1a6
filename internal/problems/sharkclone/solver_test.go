package sharkclone

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sangeo/internal/problem"
)

// scatter ignores the judge's bounds, and lists each fish several times.
func scatter(rng *rand.Rand, count, times, rounds int) *problem.Instance {
	all := make([]fish, count)
	for i := range all {
		all[i] = fish{cellAt(rng.IntN(cells)), rng.IntN(len(fishSteps))}
	}
	return Problem.NewInstance(Problem.Format().Build(valuesOf(slices.Repeat(all, times), cellAt(rng.IntN(cells)), rounds)))
}

func TestSolverEqualsRulesPastTheJudgesBounds(t *testing.T) {
	for seed := range uint64(300) {
		rng := problem.NewRand(seed, 0)
		in := scatter(rng, problem.Between(rng, 0, 200), 1, problem.Between(rng, 0, 40))
		if solved, want := in.Solve(), in.Play(nil, nil).Output; solved != want {
			t.Fatalf("solved %q, want %q for\n%s", solved, want, in)
		}
	}
}

// Seven times the fish take the same routes, so rounding anywhere would break the proportion.
func TestCountsStayExactFarPastAMachineWord(t *testing.T) {
	count := func(times int) *big.Int {
		in := scatter(problem.NewRand(1, 0), 10, times, 600)
		count, _ := new(big.Int).SetString(strings.TrimSpace(in.Solve()), 10)
		return count
	}
	once, sevenfold := count(1), count(7)
	if once.BitLen() < 200 || sevenfold.Cmp(new(big.Int).Mul(once, big.NewInt(7))) != 0 {
		t.Errorf("%v is not seven times %v", sevenfold, once)
	}
}
