package adultshark

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

var shapes = []problem.Shape{
	{Name: "tiny", Generate: tiny, Purpose: text.Entry{EN: "small enough for paper", KO: "손으로 따라갈 수 있는 크기"}},
	{Name: "random", Generate: random, Purpose: text.Entry{EN: "any size, and mostly with a finish", KO: "여러 크기, 대부분 1000초 안에 끝남"}},
	{Name: "crowded", Generate: crowded, Purpose: text.Entry{EN: "many sharks that meet at once", KO: "많은 상어가 한꺼번에 만남"}},
	{Name: "long-scent", Generate: longScent, Purpose: text.Entry{EN: "scent fills the board, so sharks turn back", KO: "냄새가 판을 덮어 상어가 되돌아감"}},
	{Name: "near-1000", Generate: nearLastSecond, Purpose: text.Entry{EN: "a finish just before or after second 1000", KO: "1000초 직전이나 직후에 끝남"}},
	{Name: "max", Generate: largest, Heavy: true, Purpose: text.Entry{EN: "N=20 and k=1000, with hundreds of sharks", KO: "N=20, k=1000, 상어 수백 마리"}},
}

// scatter puts up to count sharks on cells of one checkerboard colour, where they can all meet
// and each has empty neighbours.
func scatter(rng *rand.Rand, size, count, strength int) *instance {
	colour := rng.IntN(2)
	cells := slices.DeleteFunc(shuffledCells(rng, size), func(cell frame.Point) bool { return (cell.Row+cell.Column)%2 != colour })
	return populate(rng, size, strength, cells[:min(count, len(cells))])
}

// scatterAnywhere puts up to count sharks on cells of both colours, boxing none in.
func scatterAnywhere(rng *rand.Rand, size, count, strength int) *instance {
	partial := newInstance(size, strength, nil)
	var cells []frame.Point
	for _, cell := range shuffledCells(rng, size) {
		partial.board[cell.Index(size)] = 1
		if len(cells) == count || partial.boxesInAround(cell) {
			partial.board[cell.Index(size)] = 0
			continue
		}
		cells = append(cells, cell)
	}
	return populate(rng, size, strength, cells)
}

func (in *instance) boxesInAround(cell frame.Point) bool {
	for _, step := range steps {
		if next := cell.Plus(step); next.Inside(in.size, in.size) && in.board[next.Index(in.size)] != 0 && !in.hasEmptyNeighbour(next) {
			return true
		}
	}
	return !in.hasEmptyNeighbour(cell)
}

func shuffledCells(rng *rand.Rand, size int) []frame.Point {
	cells := make([]frame.Point, size*size)
	for i, index := range rng.Perm(size * size) {
		cells[i] = frame.PointAt(index, size)
	}
	return cells
}

// populate gives each cell a shark with a random facing and random orders.
func populate(rng *rand.Rand, size, strength int, cells []frame.Point) *instance {
	sharks := make([]shark, len(cells))
	for i, cell := range cells {
		sharks[i] = shark{cell: cell, facing: direction(rng.IntN(4))}
		for facing := range sharks[i].orders {
			o := plainOrder
			rng.Shuffle(len(o), func(a, b int) { o[a], o[b] = o[b], o[a] })
			sharks[i].orders[facing] = o
		}
	}
	return newInstance(size, strength, sharks)
}

// finish returns the second at which one shark is left, or -1 if that is after limit.
func (in *instance) finish(limit int) int {
	second, _ := strconv.Atoi(strings.TrimSpace(in.Solve(problem.SolveOptions{MaxSeconds: limit})))
	return second
}

// finishing draws until the run has a finish, since -1 hides most faults.
func finishing(rng *rand.Rand, draw func(*rand.Rand) *instance) *instance {
	return problem.Search(rng, draw, func(in *instance) bool { return in.finish(lastSecond) > 0 })
}

func tiny(rng *rand.Rand) problem.Instance {
	place := scatter
	if rng.IntN(12) == 0 {
		place = scatterAnywhere
	}
	return place(rng, problem.Between(rng, 2, 4), problem.Between(rng, 2, 3), problem.Between(rng, 1, 2+rng.IntN(7)))
}

func random(rng *rand.Rand) problem.Instance {
	size := problem.Between(rng, sizeBound.Min, sizeBound.Max)
	if rng.IntN(10) == 0 {
		return scatterAnywhere(rng, size, problem.Between(rng, 2, size*2), problem.Between(rng, 1, strengthBound.Max))
	}
	return finishing(rng, func(rng *rand.Rand) *instance {
		strength := problem.Between(rng, 1, []int{5, 20, 100}[rng.IntN(3)])
		return scatter(rng, size, problem.Between(rng, 2, 2+rng.IntN(size)), strength)
	})
}

func crowded(rng *rand.Rand) problem.Instance {
	return finishing(rng, func(rng *rand.Rand) *instance {
		size := problem.Between(rng, 3, 7)
		return scatter(rng, size, problem.Between(rng, size*size/3, size*size/2+1), problem.Between(rng, 1, 12))
	})
}

func longScent(rng *rand.Rand) problem.Instance {
	return finishing(rng, func(rng *rand.Rand) *instance {
		return scatter(rng, problem.Between(rng, 3, 6), problem.Between(rng, 2, 5), problem.Between(rng, 10, 300))
	})
}

// nearLastSecond relies on scent that first expires just before second 1000: sharks pace their own
// trails until then, and meet soon after.
func nearLastSecond(rng *rand.Rand) problem.Instance {
	return problem.Search(rng, lateExpiry, func(in *instance) bool { return in.finish(lastSecond+3) >= lastSecond-3 })
}

func lateExpiry(rng *rand.Rand) *instance {
	return scatter(rng, problem.Between(rng, 3, 4), problem.Between(rng, 2, 3), problem.Between(rng, 990, strengthBound.Max))
}

func largest(rng *rand.Rand) problem.Instance {
	return scatterAnywhere(rng, sizeBound.Max, problem.Between(rng, 200, 300), strengthBound.Max)
}

func ladder() []problem.Rung {
	var rungs []problem.Rung
	for _, size := range []int{4, 8, 12, 16, 20} {
		rungs = append(rungs, problem.Rung{Size: size, Instance: scatterAnywhere(problem.NewRand(1, 0), size, size*size, strengthBound.Max)})
	}
	return rungs
}
