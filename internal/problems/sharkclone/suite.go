package sharkclone

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/problem"
)

func suite() []problem.Case {
	rng := problem.NewRand(23290, 0)
	var cases []problem.Case
	add := func(name string, in problem.Instance) { cases = append(cases, problem.Case{Name: name, Instance: in}) }

	for _, misreading := range misreadings {
		cases = append(cases, problem.Exposing(misreading.ID, 3, rng, small)...)
	}
	add("smallest", scatter(rng, fishBound.Min, roundsBound.Min))
	add("most-fish-one-round", scatter(rng, fishBound.Max, roundsBound.Min))
	add("all-on-the-shark", allOnTheShark(rng))
	for i := range 3 {
		add("eighth-way-"+strconv.Itoa(i+1), problem.Search(rng, small, usesEighthWay))
		add("boxed-in-"+strconv.Itoa(i+1), boxedIn(rng))
		add("random-"+strconv.Itoa(i+1), random(rng))
	}
	cases = append(cases, firstRoundRoutes(rng)...)
	// These three routes win only when a fish is boxed in on the shark's own cell.
	add("route-left-right-left", problem.MustRead(read, "2 6  1 4 8  1 4 5  1 2"))
	add("route-left-right-down", problem.MustRead(read, "6 6  2 4 4  1 4 8  2 4 8  4 4 5  1 4 2  2 1 7  1 4"))
	add("route-up-down-left", problem.MustRead(read, "7 6  3 1 8  2 2 7  4 4 5  2 4 8  4 3 6  1 4 6  3 2 8  2 4"))
	add("most-rounds", problem.Search(rng, func(rng *rand.Rand) *instance {
		return scatter(rng, 1, roundsBound.Max).cutAt(lightFish)
	}, func(in *instance) bool { return in.rounds == roundsBound.Max }))
	return append(cases,
		problem.Case{Name: "past-half-a-million", Heavy: true, Instance: largest(rng)},
		problem.Case{Name: "nearly-a-million", Heavy: true, Instance: endingPast(rng, mostFish*9/10)},
	)
}

func small(rng *rand.Rand) problem.Instance {
	return scatter(rng, problem.Between(rng, 1, 6), problem.Between(rng, 1, 6))
}

func allOnTheShark(rng *rand.Rand) *instance {
	in := scatter(rng, fishBound.Max, 4)
	for i := range in.fish {
		in.fish[i] = fish{in.shark, i % len(fishSteps)}
	}
	return in
}

// usesEighthWay reports whether, before the last round, a fish has only its last turn open.
func usesEighthWay(candidate problem.Instance) bool {
	in := candidate.(*instance)
	for s := newSea(in, switchesOf(nil), nil); s.round < in.rounds-1; s.playRound() {
		for index := range s.school {
			for facing, count := range s.school[index] {
				if way, _ := s.openWay(cellAt(index), facing); count > 0 && way == (facing+1)%len(fishSteps) {
					return true
				}
			}
		}
	}
	return false
}

// firstRoundRoutes finds an input for each route that a first round can take. Three more rounds
// let a wrong choice reach the answer.
func firstRoundRoutes(rng *rand.Rand) []problem.Case {
	var cases []problem.Case
	seen := map[[3]step]bool{}
	for _, start := range rng.Perm(cells) {
		for wanted := range routesFrom(cellAt(start), dictionaryOrder) {
			in := baited(rng, cellAt(start), wanted)
			s := newSea(in, switchesOf(nil), nil)
			s.moveFish()
			if best, _, _ := s.bestRoute(); best == wanted && !seen[best.steps] {
				seen[best.steps] = true
				cases = append(cases, problem.Case{Name: best.name(), Instance: in})
			}
		}
	}
	return cases
}

// baited sends one fish into each cell of a route that a fish may enter.
func baited(rng *rand.Rand, shark frame.Point, wanted route) *instance {
	in := &instance{shark: shark, rounds: 4}
	for _, cell := range wanted.distinctCells() {
		if cell == shark {
			continue
		}
		in.fish = append(in.fish, problem.Search(rng, func(rng *rand.Rand) fish {
			facing := rng.IntN(len(fishSteps))
			return fish{cell.Plus(fishSteps[(facing+4)%len(fishSteps)]), facing}
		}, func(f fish) bool { return f.cell.Inside(size, size) }))
	}
	return in
}

func (r *route) name() string {
	words := []string{"route"}
	for _, step := range r.steps {
		words = append(words, stepNames[step].EN)
	}
	return strings.Join(words, "-")
}
