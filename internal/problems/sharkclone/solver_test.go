package sharkclone

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"sangeo/internal/problem"
)

func TestSolverEqualsRulesPastTheJudgesBounds(t *testing.T) {
	for seed := range uint64(300) {
		rng := problem.NewRand(seed, 0)
		in := Problem.NewInstance(Problem.Format().Build(scatter(rng, problem.Between(rng, 0, 200), problem.Between(rng, 0, 40)).values()))
		if solved, want := in.Solve(), in.Play(nil, nil).Output; solved != want {
			t.Fatalf("solved %q, want %q for\n%s", solved, want, in)
		}
	}
}

// Seven times the fish take the same routes, so rounding anywhere would break the proportion.
func TestCountsStayExactFarPastAMachineWord(t *testing.T) {
	count := func(d *draft, times int) *big.Int {
		in := Problem.NewInstance(Problem.Format().Build(valuesOf(slices.Repeat(d.fish, times), d.shark, d.rounds)))
		count, _ := new(big.Int).SetString(strings.TrimSpace(in.Solve()), 10)
		return count
	}
	d := scatter(problem.NewRand(1, 0), 10, 600)
	once, sevenfold := count(d, 1), count(d, 7)
	if once.BitLen() < 200 || sevenfold.Cmp(new(big.Int).Mul(once, big.NewInt(7))) != 0 {
		t.Errorf("%v is not seven times %v", sevenfold, once)
	}
}
