package adultshark

import (
	"strconv"
	"testing"

	"sangeo/internal/problem"
)

// The simulation is tested on its own too, since Solve skips it for sharks on both colours.
func TestSolverEqualsRulesPastTheJudgesBounds(t *testing.T) {
	for seed := range uint64(150) {
		rng := problem.NewRand(seed, 0)
		place := []func() *start{
			func() *start {
				return scatter(rng, problem.Between(rng, 2, 26), problem.Between(rng, 1, 300), problem.Between(rng, 1, 30))
			},
			func() *start {
				return scatterAnywhere(rng, problem.Between(rng, 2, 9), problem.Between(rng, 1, 50), problem.Between(rng, 1, 9))
			},
			func() *start { return scatter(rng, 5, 3, 1_000_000_000) },
		}
		s := place[seed%3]()
		in := Problem.NewInstance(Problem.Format().Build(s.values()))
		want := in.Play(nil, nil).Output
		simulated := strconv.Itoa(s.simulate(lastSecond, problem.SolveOptions{})) + "\n"
		if solved := in.Solve(); solved != want || simulated != want {
			t.Fatalf("solved %q and simulated %q, want %q for\n%s", solved, simulated, want, in)
		}
	}
}

func TestMostRandomInputsFinish(t *testing.T) {
	const draws = 400
	endless := 0
	for seed := range uint64(draws) {
		if startOf(Problem.Format().Build(random(problem.NewRand(seed, 0)))).finish(lastSecond, problem.SolveOptions{}) < 0 {
			endless++
		}
	}
	if endless > draws/4 {
		t.Errorf("%d of %d answer -1", endless, draws)
	}
}
