package sharkclone

import (
	"math/rand/v2"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// These are written in Go because each seed must go on giving the input that it always has.
var shapes = []problem.Shape{
	{Name: "tiny", Generate: func(rng *rand.Rand) format.Values {
		return scatter(rng, problem.Between(rng, 1, 3), problem.Between(rng, 1, 5)).values()
	}},
	{Name: "random", Generate: func(rng *rand.Rand) format.Values { return random(rng).values() }},
	{Name: "boxed-in", Generate: func(rng *rand.Rand) format.Values { return problem.Search(rng, random, (*draft).boxesIn).values() }},
	{Name: "tied-routes", Generate: tiedRoutes},
	{Name: "max", Generate: func(rng *rand.Rand) format.Values { return endingPast(rng, mostFish/2).values() }, Heavy: true},
}

const (
	mostAtStart, mostRounds = 10, 100
	// lightFish is a count that even a program with one object for each fish handles at once.
	lightFish = 5000
)

// A draft is a start that knows the order of its fish.
type draft struct {
	start
	fish []fish
}

func (d *draft) values() format.Values { return valuesOf(d.fish, d.shark, d.rounds) }

func scatter(rng *rand.Rand, count, rounds int) *draft {
	anyCell := func() grid.Point { return cellAt(rng.IntN(cells)) }
	d := &draft{start: start{shark: anyCell(), rounds: rounds}}
	for range count {
		f := fish{anyCell(), rng.IntN(len(fishSteps))}
		d.fish = append(d.fish, f)
		d.school.at(f.cell)[f.facing]++
	}
	return d
}

// cutAt ends the run before it has more fish than the limit.
func (d *draft) cutAt(limit int) *draft {
	d.rounds, _ = d.roundsWithin(limit)
	return d
}

// answer plays the draft under edited rules.
func (d *draft) answer(edit func(*rules)) int {
	s := &sea{start: d.start, rules: statement}
	for edit(&s.rules); s.round < s.rounds; {
		s.playRound()
	}
	return s.school.total()
}

func unedited(*rules) {}

func (d *draft) boxesIn() (boxed bool) {
	d.answer(func(r *rules) {
		r.swim = func(s *sea, f fish) (fish, bool) {
			after, lives := s.turnUntilOpen(f)
			boxed = boxed || after == f
			return after, lives
		}
	})
	return boxed
}

func random(rng *rand.Rand) *draft {
	return scatter(rng, problem.Between(rng, 1, mostAtStart), problem.Between(rng, 1, 20)).cutAt(lightFish)
}

func tiedRoutes(rng *rand.Rand) format.Values {
	return problem.Search(rng, func(rng *rand.Rand) *draft {
		return scatter(rng, problem.Between(rng, 2, mostAtStart), problem.Between(rng, 2, 6))
	}, func(d *draft) bool {
		answer := d.answer(unedited)
		return d.answer(routeOrder) != answer && d.answer(lastTieWins) != answer
	}).values()
}

func endingPast(rng *rand.Rand, least int) *draft {
	return problem.Search(rng, func(rng *rand.Rand) *draft {
		return scatter(rng, mostAtStart, mostRounds).cutAt(mostFish)
	}, func(d *draft) bool { return d.answer(unedited) > least })
}

// heaviestLasting cuts short one run that ends with nearly a million fish.
func heaviestLasting(rounds int) problem.Shape {
	return problem.Shape{Generate: func(rng *rand.Rand) format.Values {
		d := endingPast(rng, mostFish*9/10)
		return valuesOf(d.fish, d.shark, rounds)
	}}
}
