package blizzard

import (
	"math/rand/v2"
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/problem"
)

const mostSize, mostCasts, kinds = 49, 100, 3

// Evenly drawn marbles seldom explode, so most shapes lay long runs across the first cast's way.
var shapes = []problem.Shape{
	{Name: "tiny", Generate: func(rng *rand.Rand) format.Values {
		return primed(rng, oddUpTo(rng, 5), problem.Between(rng, 1, 4)).values()
	}},
	{Name: "random", Generate: func(rng *rand.Rand) format.Values {
		size := oddUpTo(rng, 21)
		return scatter(rng, size, rng.IntN(size*size), problem.Between(rng, 1, 30)).values()
	}},
	{Name: "chain-reactions", Generate: func(rng *rand.Rand) format.Values {
		return primed(rng, 2+oddUpTo(rng, 9), problem.Between(rng, 1, 6)).values()
	}},
	{Name: "full-board", Generate: func(rng *rand.Rand) format.Values {
		size := oddUpTo(rng, 7)
		return scatter(rng, size, size*size-1, problem.Between(rng, 2, 12)).values()
	}},
	{Name: "empty-line", Generate: func(rng *rand.Rand) format.Values {
		return scatter(rng, oddUpTo(rng, 7), 0, problem.Between(rng, 20, 35)).values() // a stray marble takes long to score
	}},
	{Name: "max", Heavy: true, Generate: func(rng *rand.Rand) format.Values { return fullBoard(mostSize).Generate(rng) }},
	{Name: "max-empty", Heavy: true, Generate: func(rng *rand.Rand) format.Values {
		from := scatter(rng, mostSize, 1, mostCasts)
		for i := range from.casts {
			from.casts[i].direction = 3 // left, where cell 1 is, so the line never grows
		}
		return from.values()
	}},
}

func oddUpTo(rng *rand.Rand, most int) int { return 2*problem.Between(rng, 1, most/2) + 1 }

func fullBoard(size int) problem.Shape {
	return problem.Shape{Generate: func(rng *rand.Rand) format.Values { return scatter(rng, size, size*size-1, mostCasts).values() }}
}

func scatter(rng *rand.Rand, size, marbles, casts int) start {
	from := start{size: size}
	for len(from.line) < marbles {
		if kind := problem.Between(rng, 1, kinds); trailing(from.line, kind) < longRun-1 {
			from.line = append(from.line, kind)
		}
	}
	for range casts {
		from.casts = append(from.casts, cast{problem.Between(rng, 1, len(statement.directions)), problem.Between(rng, 1, size/2)})
	}
	return from
}

// trailing counts the marbles of a kind at the end of a line.
func trailing(line []int, kind int) (count int) {
	for count < len(line) && line[len(line)-1-count] == kind {
		count++
	}
	return count
}

// primed lays two kinds in runs of 2 and 3, and lets a run go on across each cell that the first
// cast hits. The line fills the board, or ends soon after the last hit.
func primed(rng *rand.Rand, size, casts int) start {
	from, s := scatter(rng, size, 0, casts), newSpiral(size)
	var hits []int
	for distance := range from.casts[0].distance {
		hits = append(hits, s.placeAt(statement.directions[from.casts[0].direction-1].Times(distance+1)))
	}
	marbles := len(s.cells)
	if rng.IntN(3) > 0 {
		marbles = min(slices.Max(hits)+problem.Between(rng, 2, 8), marbles)
	}
	order := rng.Perm(kinds)
	kind, other, third := order[0]+1, order[1]+1, order[2]+1
	for left := problem.Between(rng, 1, 3); len(from.line) < marbles; left-- {
		if slices.Contains(hits, len(from.line)) {
			from.line, left = append(from.line, third), problem.Between(rng, 2, 4)
			continue
		}
		if left == 0 {
			kind, other, left = other, kind, problem.Between(rng, 2, 3)
		}
		from.line = append(from.line, kind)
	}
	return from
}
