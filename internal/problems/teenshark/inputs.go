package teenshark

import (
	"iter"
	"math/rand/v2"

	"sangeo/internal/format"
	"sangeo/internal/problem"
)

var shapes = []problem.Shape{
	{Name: "tiny", Generate: where(func(s sea) bool { return statement.hunt(s).meals() <= 6 })},
	{Name: "random", Generate: func(rng *rand.Rand) format.Values {
		s := scatter(rng)
		if rng.IntN(8) == 0 {
			s.facing[s.fish[0]] = rng.IntN(len(directions))
		}
		return s.values()
	}},
	{Name: "crosses-empty-cell", Generate: where(func(s sea) bool {
		misread := statement
		stopsAtEmptyCell(&misread)
		return misread.hunt(s).total != statement.hunt(s).total
	})},
	{Name: "long-hunt", Generate: where(func(s sea) bool { return statement.hunt(s).total >= 70 })},
	{Name: "max", Heavy: true, Generate: where(func(s sea) bool { return statement.hunt(s).meals() >= 70 })},
}

// scatter makes the first fish face into the board. Any other way, the hunt ends at once.
func scatter(rng *rand.Rand) (s sea) {
	const down, right = 4, 6
	for index, fish := range rng.Perm(cells) {
		s.fish[index], s.facing[fish+1] = fish+1, rng.IntN(len(directions))
	}
	s.facing[s.fish[0]] = problem.Between(rng, down, right)
	return s
}

func where(wanted func(sea) bool) func(*rand.Rand) format.Values {
	return func(rng *rand.Rand) format.Values {
		s := problem.Search(rng, scatter, wanted)
		return s.values()
	}
}

// meals counts those of every branch, since on paper one must follow them all.
func (b *branch) meals() int {
	count := 1
	for _, choice := range b.choices {
		count += choice.meals()
	}
	return count
}

func countMeals(in *format.Input, _ string) int { return statement.hunt(seaOf(in)).meals() }

// swappedFish looks for a shorter search, since the board cannot shrink.
func swappedFish(in *format.Input) iter.Seq[*format.Input] {
	return func(yield func(*format.Input) bool) {
		for a := range cells {
			for b := range a {
				s := seaOf(in)
				s.fish[a], s.fish[b] = s.fish[b], s.fish[a]
				if !yield(in.With(s.values())) {
					return
				}
			}
		}
	}
}
