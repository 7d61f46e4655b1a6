package sharkclone

import (
	"math/rand/v2"

	"sangeo/internal/frame"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

var shapes = []problem.Shape{
	{Name: "tiny", Generate: tiny, Purpose: text.Entry{EN: "small enough for paper", KO: "손으로 따라갈 수 있는 크기"}},
	{Name: "random", Generate: random, Purpose: text.Entry{EN: "any M, and up to some thousands of fish", KO: "여러 M, 물고기는 수천 마리까지"}},
	{Name: "boxed-in", Generate: boxedIn, Purpose: text.Entry{EN: "a fish finds all eight ways closed", KO: "물고기의 여덟 방향이 모두 막힘"}},
	{Name: "tied-routes", Generate: tiedRoutes, Purpose: text.Entry{EN: "the answer depends on a tie between routes", KO: "동점 경로의 선택이 답을 바꿈"}},
	{Name: "max", Generate: largest, Heavy: true, Purpose: text.Entry{EN: "M=10, ending with over half a million fish", KO: "M=10, 물고기 50만 마리 이상으로 끝남"}},
}

// lightFish is a count that even a program with one object for each fish handles at once.
const lightFish = 5000

func scatter(rng *rand.Rand, count, rounds int) *instance {
	in := &instance{shark: cellAt(rng.IntN(cells)), rounds: rounds}
	for range count {
		in.fish = append(in.fish, fish{cellAt(rng.IntN(cells)), rng.IntN(len(fishSteps))})
	}
	return in
}

// cutAt ends the run before it has more fish than the limit.
func (in *instance) cutAt(limit int) *instance {
	rounds, _ := in.roundsWithin(limit)
	return in.lasting(rounds)
}

func (in *instance) lasting(rounds int) *instance {
	return &instance{fish: in.fish, shark: in.shark, rounds: rounds}
}

func (in *instance) answer() int {
	_, count := in.roundsWithin(mostCounted)
	return count
}

// tells reports whether the run has an event of a kind.
func (in *instance) tells(kind string) bool {
	told := false
	in.Play(nil, func(shown *frame.Frame) bool {
		for _, event := range shown.Events {
			told = told || event.Kind == kind
		}
		return !told
	})
	return told
}

func tiny(rng *rand.Rand) problem.Instance {
	return scatter(rng, problem.Between(rng, 1, paperFish), problem.Between(rng, 1, paperRounds))
}

func random(rng *rand.Rand) problem.Instance {
	return scatter(rng, problem.Between(rng, fishBound.Min, fishBound.Max), problem.Between(rng, 1, 20)).cutAt(lightFish)
}

func boxedIn(rng *rand.Rand) problem.Instance {
	return problem.Search(rng, random, func(in problem.Instance) bool { return in.(*instance).tells("boxed-in") })
}

func tiedRoutes(rng *rand.Rand) problem.Instance {
	return problem.Search(rng, func(rng *rand.Rand) problem.Instance {
		return scatter(rng, problem.Between(rng, 2, fishBound.Max), problem.Between(rng, 2, 6))
	}, func(in problem.Instance) bool {
		return problem.Separates(in, nil, problem.Misread(routeOrder)) && problem.Separates(in, nil, problem.Misread(lastTieWins))
	})
}

func largest(rng *rand.Rand) problem.Instance { return endingPast(rng, mostFish/2) }

func endingPast(rng *rand.Rand, least int) *instance {
	return problem.Search(rng, func(rng *rand.Rand) *instance {
		return scatter(rng, fishBound.Max, roundsBound.Max).cutAt(mostFish)
	}, func(in *instance) bool { return in.answer() > least })
}

func ladder() []problem.Rung {
	heaviest := endingPast(problem.NewRand(1, 0), mostFish*9/10)
	var rungs []problem.Rung
	for fewer := 12; fewer >= 0; fewer -= 2 {
		rungs = append(rungs, problem.Rung{Size: heaviest.rounds - fewer, Instance: heaviest.lasting(heaviest.rounds - fewer)})
	}
	return rungs
}
