package adultshark

import (
	"math/rand/v2"
	"strconv"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

var shapes = []problem.Shape{
	{Name: "tiny", Scale: format.Tiny, Where: "k <= 6", Adjust: mostly(onOneColour)},
	{Name: "random", Where: "M <= N + 1", Adjust: mostly(finishing)},
	{Name: "crowded", Where: "3 <= N <= 7, N²/3 <= M <= (N²+1)/2, k <= 12", Adjust: finishing},
	{Name: "long-scent", Where: "3 <= N <= 6, M <= 5, 10 <= k <= 300", Adjust: finishing},
	// Sharks pace their own trails until the first scent goes, and meet soon after.
	{Name: "near-1000", Where: "3 <= N <= 4, M <= 3, k >= 990", Adjust: finishingIn(lastSecond-3, lastSecond+3)},
	fullBoard(20),
}

type adjust = func(*rand.Rand, *format.Input) *format.Input

// mostly leaves an input as it was drawn now and then.
func mostly(change adjust) adjust {
	return func(rng *rand.Rand, in *format.Input) *format.Input {
		if rng.IntN(12) == 0 {
			return in
		}
		return change(rng, in)
	}
}

// onOneColour moves the sharks to cells of one checkerboard colour, where they can all meet.
func onOneColour(rng *rand.Rand, in *format.Input) *format.Input {
	size, left, colour := in.Int("N"), in.Int("M"), rng.IntN(2)
	board := make([]int, size*size)
	for _, index := range rng.Perm(len(board)) {
		if cell := grid.PointAt(index, size); left > 0 && (cell.Row+cell.Column)%2 == colour {
			board[index] = left
			left--
		}
	}
	if left > 0 {
		return nil
	}
	return in.With(format.Values{"board": board})
}

// finishing leaves out the answer -1, which hides most faults.
var finishing = finishingIn(1, lastSecond)

// finishingIn tries several places for the sharks, since that costs less than drawing a new input.
func finishingIn(first, last int) adjust {
	return func(rng *rand.Rand, in *format.Input) *format.Input {
		for range 8 {
			if moved := onOneColour(rng, in); moved != nil && startOf(moved).finish(last, problem.SolveOptions{}) >= first {
				return moved
			}
		}
		return nil
	}
}

// fullBoard draws a shark for every cell, and takes away each that is still boxed in.
func fullBoard(size int) problem.Shape {
	where := "M = N², N = " + strconv.Itoa(size)
	return problem.Shape{Name: "max", Heavy: true, Scale: format.Largest, Where: where, Adjust: func(_ *rand.Rand, in *format.Input) *format.Input {
		s := startOf(in)
		var kept []shark
		for _, shark := range s.sharks {
			if s.hasEmptyNeighbour(shark.cell) {
				kept = append(kept, shark)
			} else {
				s.board.Set(shark.cell, 0)
			}
		}
		return in.With(newStart(size, s.strength, kept).values())
	}}
}
