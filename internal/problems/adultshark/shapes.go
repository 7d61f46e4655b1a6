package adultshark

import (
	"math/rand/v2"
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// These are written in Go because each seed must go on giving the input that it always has.
var shapes = []problem.Shape{
	{Name: "tiny", Generate: tiny},
	{Name: "random", Generate: random},
	{Name: "crowded", Generate: crowded},
	{Name: "long-scent", Generate: longScent},
	{Name: "near-1000", Generate: nearLastSecond},
	{Name: "max", Generate: largest, Heavy: true},
}

const mostSize, mostStrength = 20, 1000

// scatter puts up to count sharks on cells of one checkerboard colour, where they can all meet
// and each has empty neighbours.
func scatter(rng *rand.Rand, size, count, strength int) *start {
	colour := rng.IntN(2)
	cells := slices.DeleteFunc(shuffledCells(rng, size), func(cell grid.Point) bool { return (cell.Row+cell.Column)%2 != colour })
	return populate(rng, size, strength, cells[:min(count, len(cells))])
}

// scatterAnywhere puts up to count sharks on cells of both colours, boxing none in.
func scatterAnywhere(rng *rand.Rand, size, count, strength int) *start {
	partial := newStart(size, strength, nil)
	var cells []grid.Point
	for _, cell := range shuffledCells(rng, size) {
		partial.board.Set(cell, 1)
		if len(cells) == count || partial.boxesInAround(cell) {
			partial.board.Set(cell, 0)
			continue
		}
		cells = append(cells, cell)
	}
	return populate(rng, size, strength, cells)
}

func (s *start) boxesInAround(cell grid.Point) bool {
	for next, number := range s.board.Neighbours(cell) {
		if number != 0 && !s.hasEmptyNeighbour(next) {
			return true
		}
	}
	return !s.hasEmptyNeighbour(cell)
}

func shuffledCells(rng *rand.Rand, size int) []grid.Point {
	cells := make([]grid.Point, size*size)
	for i, index := range rng.Perm(size * size) {
		cells[i] = grid.PointAt(index, size)
	}
	return cells
}

// populate gives each cell a shark with a random facing and random orders.
func populate(rng *rand.Rand, size, strength int, cells []grid.Point) *start {
	sharks := make([]shark, len(cells))
	for i, cell := range cells {
		sharks[i] = shark{cell: cell, facing: direction(rng.IntN(4))}
		for facing := range sharks[i].orders {
			o := plainOrder
			rng.Shuffle(len(o), func(a, b int) { o[a], o[b] = o[b], o[a] })
			sharks[i].orders[facing] = o
		}
	}
	return newStart(size, strength, sharks)
}

// finishing draws until the run has a finish, since -1 hides most faults.
func finishing(rng *rand.Rand, draw func(*rand.Rand) *start) format.Values {
	return problem.Search(rng, draw, func(s *start) bool { return s.finish(lastSecond, problem.SolveOptions{}) > 0 }).values()
}

func tiny(rng *rand.Rand) format.Values {
	place := scatter
	if rng.IntN(12) == 0 {
		place = scatterAnywhere
	}
	return place(rng, problem.Between(rng, 2, 4), problem.Between(rng, 2, 3), problem.Between(rng, 1, 2+rng.IntN(7))).values()
}

func random(rng *rand.Rand) format.Values {
	size := problem.Between(rng, 2, mostSize)
	if rng.IntN(10) == 0 {
		return scatterAnywhere(rng, size, problem.Between(rng, 2, size*2), problem.Between(rng, 1, mostStrength)).values()
	}
	return finishing(rng, func(rng *rand.Rand) *start {
		strength := problem.Between(rng, 1, []int{5, 20, 100}[rng.IntN(3)])
		return scatter(rng, size, problem.Between(rng, 2, 2+rng.IntN(size)), strength)
	})
}

func crowded(rng *rand.Rand) format.Values {
	return finishing(rng, func(rng *rand.Rand) *start {
		size := problem.Between(rng, 3, 7)
		return scatter(rng, size, problem.Between(rng, size*size/3, size*size/2+1), problem.Between(rng, 1, 12))
	})
}

func longScent(rng *rand.Rand) format.Values {
	return finishing(rng, func(rng *rand.Rand) *start {
		return scatter(rng, problem.Between(rng, 3, 6), problem.Between(rng, 2, 5), problem.Between(rng, 10, 300))
	})
}

// nearLastSecond relies on scent that first expires just before second 1000: sharks pace their own
// trails until then, and meet soon after.
func nearLastSecond(rng *rand.Rand) format.Values {
	return problem.Search(rng, lateExpiry, func(s *start) bool { return s.finish(lastSecond+3, problem.SolveOptions{}) >= lastSecond-3 }).values()
}

func lateExpiry(rng *rand.Rand) *start {
	return scatter(rng, problem.Between(rng, 3, 4), problem.Between(rng, 2, 3), problem.Between(rng, 990, mostStrength))
}

func largest(rng *rand.Rand) format.Values {
	return scatterAnywhere(rng, mostSize, problem.Between(rng, 200, 300), mostStrength).values()
}

func fullOfSize(size int) problem.Shape {
	return problem.Shape{Generate: func(rng *rand.Rand) format.Values {
		return scatterAnywhere(rng, size, size*size, mostStrength).values()
	}}
}
