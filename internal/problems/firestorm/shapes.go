package firestorm

import (
	"math/rand/v2"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// Even amounts mostly melt away or stay in one lump, so most shapes take little ice and few casts.
var shapes = []problem.Shape{
	{Name: "tiny", Generate: valid(func(rng *rand.Rand) start {
		return scatter(rng, 2, problem.Between(rng, 1, 3), problem.Between(rng, 2, 6), rng.IntN(50))
	})},
	{Name: "random", Generate: valid(func(rng *rand.Rand) start {
		return scatter(rng, problem.Between(rng, 2, 5), problem.Between(rng, 1, 60), problem.Between(rng, 1, mostIce), 0)
	})},
	{Name: "many-lumps", Generate: valid(func(rng *rand.Rand) start { return patchy(rng, problem.Between(rng, 3, 5)) })},
	{Name: "rich-lump", Generate: valid(richLump)},
	{Name: "melts-away", Generate: func(rng *rand.Rand) format.Values {
		return problem.Search(rng, func(rng *rand.Rand) start {
			return scatter(rng, problem.Between(rng, 2, 3), problem.Between(rng, 1, 10), problem.Between(rng, 1, 3), 0)
		}, func(from start) bool { return from.solve().ice == 0 }).values()
	}},
	{Name: "max", Heavy: true, Generate: valid(func(rng *rand.Rand) start { return scatter(rng, mostLevel, mostCasts, mostIce, 0) })},
	{Name: "solid-ice", Heavy: true, Generate: func(rng *rand.Rand) format.Values { return solidIce(mostCasts).Generate(rng) }},
}

// valid draws again while only lone cells would be left.
func valid(draw func(*rand.Rand) start) func(*rand.Rand) format.Values {
	return func(rng *rand.Rand) format.Values {
		return problem.Search(rng, draw, func(from start) bool { return !from.solve().isUnsettled() }).values()
	}
}

func scatter(rng *rand.Rand, n, casts, mostAmount, emptyPercent int) start {
	from := start{ice: grid.New[int](1<<n, 1<<n)}
	for i := range from.ice.Cells {
		if rng.IntN(100) >= emptyPercent {
			from.ice.Cells[i] = problem.Between(rng, 0, mostAmount)
		}
	}
	for range casts {
		from.levels = append(from.levels, problem.Between(rng, 0, n))
	}
	return from
}

// patchy has about enough casts to melt a cell that is in the open.
func patchy(rng *rand.Rand, n int) start {
	mostAmount := problem.Between(rng, 2, 9)
	return scatter(rng, n, problem.Between(rng, mostAmount/3+1, mostAmount-1), mostAmount, rng.IntN(40))
}

func richLump(rng *rand.Rand) start {
	byIce := statement
	byIce.beats = holdsMoreIce
	return problem.Search(rng, func(rng *rand.Rand) start {
		return scatter(rng, problem.Between(rng, 2, 3), problem.Between(rng, 1, 2), 9, 40)
	}, func(from start) bool { return from.play(byIce, nil).Output != from.solve().String() })
}

// solidIce leaves the most ice in the largest lump, with levels that go round from 0 to 6.
func solidIce(casts int) problem.Shape {
	return problem.Shape{Generate: func(*rand.Rand) format.Values {
		from := start{grid.New[int](mostSide, mostSide), make([]int, casts)}
		for i := range from.ice.Cells {
			from.ice.Cells[i] = mostIce
		}
		for i := range from.levels {
			from.levels[i] = i % (mostLevel + 1)
		}
		return from.values()
	}}
}
