package raindance

import (
	"math/bits"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// solve keeps the clouds and the wet cells as one word for each row, with column 0 in the lowest bit.
// The format's hard limit keeps a row within a word.
func solve(in *format.Input, _ problem.SolveOptions) string {
	size, water, distances := in.Int("N"), in.Board("water"), in.Ints("s")
	clouds, rained := make([]uint64, size), make([]uint64, size)
	wet := make([]uint64, size+2) // between two dry rows
	for cell, amount := range water.All() {
		wet[cell.Row+1] |= uint64(min(amount, 1)) << cell.Column
	}
	for _, cell := range statement.firstClouds(size) {
		clouds[cell.Row] |= 1 << cell.Column
	}
	for move, direction := range in.Ints("d") {
		shift := directions[direction-1].Times(distances[move]).Wrapped(size, size)
		for row, cells := range clouds {
			to := (row + shift.Row) % size
			rained[to] = (cells<<shift.Column | cells>>(size-shift.Column)) & (1<<size - 1)
			wet[to+1] |= rained[to]
		}
		for row, cells := range rained {
			rainAndCopy(water.Cells[row*size:], cells, wet[row], wet[row+2])
		}
		for row, cells := range rained {
			var dried uint64
			clouds[row], dried = formClouds(water.Cells[row*size:], wet[row+1]&^cells)
			wet[row+1] &^= dried
		}
	}
	return problem.Prints(grid.Sum(water)).Output
}

func rainAndCopy(row []int, rained, wetAbove, wetBelow uint64) {
	for ; rained != 0; rained &= rained - 1 {
		cell := rained & -rained
		beside := cell<<1 | cell>>1
		row[bits.TrailingZeros64(rained)] += 1 + bits.OnesCount64(wetAbove&beside|(wetBelow&beside)<<1)
	}
}

func formClouds(row []int, candidates uint64) (clouds, dried uint64) {
	for ; candidates != 0; candidates &= candidates - 1 {
		cell, amount := candidates&-candidates, &row[bits.TrailingZeros64(candidates)]
		if *amount >= cloudTakes {
			clouds |= cell
			if *amount -= cloudTakes; *amount == 0 {
				dried |= cell
			}
		}
	}
	return clouds, dried
}
