package sharkclone

import (
	"iter"
	"slices"

	"sangeo/internal/problem"
)

// The largest counterexample that is still comfortable on paper.
const paperFish, paperRounds = 3, 5

func (in *instance) Effort(string) []int {
	oddities := in.shark.Index(size)
	for _, fish := range in.fish {
		oddities += fish.cell.Index(size) + fish.facing
	}
	excess := max(len(in.fish)-paperFish, 0) + max(in.rounds-paperRounds, 0)
	return []int{excess, in.rounds, len(in.fish), oddities}
}

func (in *instance) Smaller() iter.Seq[problem.Instance] {
	return problem.Moves(in.fewerRounds, in.fewerFish, in.laterStart, in.plainerPlaces)
}

func (in *instance) with(fish []fish) *instance {
	return &instance{fish: fish, shark: in.shark, rounds: in.rounds}
}

func (in *instance) fewerRounds(yield func(problem.Instance) bool) {
	for rounds := range problem.Lower(in.rounds, roundsBound.Min) {
		if !yield(in.lasting(rounds)) {
			return
		}
	}
}

func (in *instance) fewerFish(yield func(problem.Instance) bool) {
	for from, to := range problem.Cuts(len(in.fish)) {
		if !yield(in.with(slices.Delete(slices.Clone(in.fish), from, to))) {
			return
		}
	}
}

// laterStart begins from the board after the first round, without its scent.
func (in *instance) laterStart(yield func(problem.Instance) bool) {
	s := newSea(in, switchesOf(nil), nil)
	s.playRound()
	later := &instance{shark: s.shark, rounds: in.rounds - 1}
	for index := range s.school {
		for facing, count := range s.school[index] {
			later.fish = append(later.fish, slices.Repeat([]fish{{cellAt(index), facing}}, count)...)
		}
	}
	if yield(later) {
		later.fewerFish(yield)
	}
}

func (in *instance) plainerPlaces(yield func(problem.Instance) bool) {
	for i, old := range in.fish {
		var plainer []fish
		for index := range problem.Lower(old.cell.Index(size), 0) {
			plainer = append(plainer, fish{cellAt(index), old.facing})
		}
		for facing := range problem.Lower(old.facing, 0) {
			plainer = append(plainer, fish{old.cell, facing})
		}
		for _, changed := range plainer {
			if !yield(in.with(slices.Replace(slices.Clone(in.fish), i, i+1, changed))) {
				return
			}
		}
	}
	for index := range problem.Lower(in.shark.Index(size), 0) {
		if !yield(&instance{fish: in.fish, shark: cellAt(index), rounds: in.rounds}) {
			return
		}
	}
}
