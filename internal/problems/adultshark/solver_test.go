package adultshark

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"sangeo/internal/grid"
	"sangeo/internal/problem"
	"sangeo/internal/problem/problemtest"
)

// scatter ignores the judge's bounds. It gives up on a shark that would be boxed in or box one in.
func scatter(rng *rand.Rand, size, most, strength int, oneColour bool) *start {
	s := newStart(size, strength, nil)
	isBoxedIn := func(other shark) bool { return !s.hasEmptyNeighbour(other.cell) }
	for _, index := range rng.Perm(size * size) {
		next := shark{cell: grid.PointAt(index, size), facing: direction(rng.IntN(4))}
		if len(s.sharks) == most || oneColour && (next.cell.Row+next.cell.Column)%2 == 1 {
			continue
		}
		for facing := range next.orders {
			for i, way := range rng.Perm(4) {
				next.orders[facing][i] = direction(way)
			}
		}
		s.board.Set(next.cell, int32(len(s.sharks)+1))
		if !oneColour && (isBoxedIn(next) || slices.ContainsFunc(s.sharks, isBoxedIn)) {
			s.board.Set(next.cell, 0)
			continue
		}
		s.sharks = append(s.sharks, next)
	}
	return s
}

// The simulation is tested on its own too, since Solve skips it for sharks on both colours.
func TestSolverEqualsRulesPastTheJudgesBounds(t *testing.T) {
	for seed := range uint64(150) {
		rng := problem.NewRand(seed, 0)
		var s *start
		switch seed % 3 {
		case 0:
			s = scatter(rng, problem.Between(rng, 2, 26), problem.Between(rng, 1, 300), problem.Between(rng, 1, 30), true)
		case 1:
			s = scatter(rng, problem.Between(rng, 2, 9), problem.Between(rng, 1, 50), problem.Between(rng, 1, 9), false)
		default:
			s = scatter(rng, 5, 3, 1_000_000_000, true)
		}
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
		if problemtest.Draw(t, Problem, "random", seed).Solve() == "-1\n" {
			endless++
		}
	}
	if endless > draws/4 {
		t.Errorf("%d of %d answer -1", endless, draws)
	}
}
