package firestorm

import (
	"math/bits"

	"sangeo/internal/grid"
)

// The solver never moves an amount. It turns a board of one bit for each cell, which says where the
// ice is, and traces each cell that melts back to where its amount stood in the input.

const (
	mostLevel = 6
	mostSide  = 1 << mostLevel
)

// A bitboard has a word for each row, with column 0 in the lowest bit.
type bitboard [mostSide]uint64

func (from start) solve() answer {
	side := from.ice.Rows
	var icy bitboard
	var amounts [mostSide][mostSide]int32
	left := 0
	for cell, amount := range from.ice.All() {
		amounts[cell.Row][cell.Column] = int32(amount)
		icy[cell.Row] |= uint64(min(amount, 1)) << cell.Column
		left += amount
	}
	var turned turns
	for _, level := range from.levels {
		icy.turn(side, level)
		turned.add(level)
		var above uint64
		for row, here := range icy[:side] {
			var below uint64
			if row+1 < side {
				below = icy[row+1]
			}
			for melting := here &^ threeOf(above, below, here<<1, here>>1); melting != 0; melting &= melting - 1 {
				source := turned.undo(grid.Point{Row: row, Column: bits.TrailingZeros64(melting)})
				amount := &amounts[source.Row][source.Column]
				if *amount--; *amount == 0 {
					icy[row] ^= melting & -melting
				}
				left--
			}
			above = here
		}
	}
	return answer{left, icy.largestLump()}
}

// threeOf sets the bits that at least three of the words have.
func threeOf(a, b, c, d uint64) uint64 { return a&b&(c|d) | c&d&(a|b) }

// leftHalves has the columns in the left half of each block of side 2, 4, 8 and so on.
var leftHalves = [mostLevel]uint64{
	0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f, 0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff,
}

// turn slides the quarters of each block clockwise, at every size up to the level's. Together that
// turns the level's blocks.
func (b *bitboard) turn(side, level int) {
	for size, left := range leftHalves[:level] {
		half := 1 << size
		for row := 0; row < side; row = (row + half + 1) &^ half { // the rows in top halves
			top, bottom := b[row], b[row+half]
			b[row], b[row+half] = top&left<<half|bottom&left, top&^left|bottom&^left>>half
		}
	}
}

// largestLump empties the board, a lump at a time.
func (b *bitboard) largestLump() (most int) {
	for row := range b {
		for b[row] != 0 {
			most = max(most, b.take(row, b[row]&-b[row]))
		}
	}
	return most
}

// take removes some cells of a row and all that is joined to them, and counts what it removed.
func (b *bitboard) take(row int, cells uint64) int {
	if row < 0 || row == len(b) || cells&b[row] == 0 {
		return 0
	}
	var taken uint64
	for cells &= b[row]; cells != taken; cells |= (cells<<1 | cells>>1) & b[row] {
		taken = cells
	}
	b[row] &^= taken
	return bits.OnesCount64(taken) + b.take(row-1, taken) + b.take(row+1, taken)
}

// turns sums up the casts so far. Sliding the quarters at one size changes only one bit of a cell's
// row and column, so each bit has a count of its own, from 0 to 3, whose two digits these are.
type turns struct{ once, twice int }

func (t *turns) add(level int) {
	changed := 1<<level - 1
	t.once, t.twice = t.once^changed, t.twice^(t.once&changed)
}

// undo returns where a cell was before any cast.
func (t turns) undo(cell grid.Point) grid.Point {
	row, column := cell.Row^t.twice, cell.Column^t.twice
	return grid.Point{Row: row&^t.once | ^column&t.once, Column: column&^t.once | row&t.once}
}
