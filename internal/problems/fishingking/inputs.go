package fishingking

import (
	"iter"
	"math/rand/v2"
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/problem"
)

const (
	origin                        = 1
	mostSide, mostSpeed, mostSize = 100, 1000, 10000
)

var shapes = []problem.Shape{
	{Name: "tiny", Scale: format.Tiny, Where: "M >= 2, s <= 12"},
	{Name: "random", Where: "M <= 400"},
	{Name: "crowded", Where: "R <= 7, C <= 7, M >= R*C/2, s <= 30"},
	{Name: "many-laps", Where: "R <= 9, C <= 9, R != C, M >= R*C/3, s >= 100"},
	{Name: "tall", Where: "R >= 60, C <= 4, M >= R/2"},
	{Name: "wide", Where: "R <= 4, C >= 60, M >= C/2"},
	{Name: "max", Heavy: true, Generate: func(rng *rand.Rand) format.Values {
		return fullBoard(rng, mostSide, func() int { return problem.Between(rng, 0, mostSpeed) })
	}},
	{Name: "nobody-eaten", Heavy: true, Generate: func(rng *rand.Rand) format.Values { return nobodyEaten(rng, mostSide) }},
}

// fullBoard puts a shark on every cell of a square, in a random order.
func fullBoard(rng *rand.Rand, side int, speed func() int) format.Values {
	values := format.Values{"R": {side}, "C": {side}, "M": {side * side}}
	sizes := rng.Perm(mostSize)
	for i, cell := range rng.Perm(side * side) {
		values["r"] = append(values["r"], cell/side+origin)
		values["c"] = append(values["c"], cell%side+origin)
		values["s"] = append(values["s"], speed())
		values["d"] = append(values["d"], problem.Between(rng, 1, len(directions)))
		values["z"] = append(values["z"], sizes[i]+1)
	}
	return values
}

// nobodyEaten has every shark swim as many whole laps as it may, and so end where it began.
func nobodyEaten(rng *rand.Rand, side int) format.Values {
	return fullBoard(rng, side, func() int { return mostSpeed - mostSpeed%lapOf(side) })
}

func nobodyEatenOfSide(side int) problem.Shape {
	return problem.Shape{Generate: func(rng *rand.Rand) format.Values { return nobodyEaten(rng, side) }}
}

// lapOf counts the steps there and back along a line of cells.
func lapOf(length int) int { return 2 * (length - 1) }

// smallerNumbers keeps the run as it is: it takes whole laps off the speeds, and replaces the sizes
// by their ranks.
func smallerNumbers(in *format.Input) iter.Seq[*format.Input] {
	return func(yield func(*format.Input) bool) {
		for lapsKept := range 3 {
			speeds := slices.Clone(in.Ints("s"))
			for i, way := range in.Ints("d") {
				lap := lapOf(in.Int("R"))
				if directions[way-1].Row == 0 {
					lap = lapOf(in.Int("C"))
				}
				speeds[i] = min(speeds[i], speeds[i]%lap+lapsKept*lap)
			}
			if !yield(in.With(format.Values{"s": speeds})) {
				return
			}
		}
		sizes, sorted := slices.Clone(in.Ints("z")), slices.Sorted(slices.Values(in.Ints("z")))
		for i, size := range sizes {
			smaller, _ := slices.BinarySearch(sorted, size)
			sizes[i] = smaller + 1
		}
		yield(in.With(format.Values{"z": sizes}))
	}
}
