package swimfinal

import (
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// A tiled is a pool whose cells are bits in tiles of 8×8, as the solver wants them.
type tiled struct {
	size        int
	start, goal grid.Point
	tiles       []uint64 // the islands, then the whirlpools
}

// stride is the number of tiles in a row. A pool of the judge's size always has 2×2.
func stride(size int) int { return max((size+7)/8, 2) }

func tileWords(size int) int { return 2 * stride(size) * stride(size) }

func (p *tiled) islands() []uint64 { return p.tiles[:len(p.tiles)/2] }

func (p *tiled) whirlpools() []uint64 { return p.tiles[len(p.tiles)/2:] }

// locate finds a cell's bit among tiles laid out in rows of stride.
func locate(cell grid.Point, stride int) (tile int, bit uint64) {
	return cell.Row>>3*stride + cell.Column>>3, 1 << (cell.Row&7*8 + cell.Column&7)
}

// setRow reports whether each cell is a kind of ground.
func (p *tiled) setRow(row int, kinds []int) bool {
	for column, kind := range kinds {
		if kind > whirlpool {
			return false
		}
		tile, bit := locate(grid.Point{Row: row, Column: column}, stride(p.size))
		p.islands()[tile] = p.islands()[tile]&^bit | bit*uint64(kind&island)
		p.whirlpools()[tile] = p.whirlpools()[tile]&^bit | bit*uint64(kind/whirlpool)
	}
	return true
}

// readQuickly turns rows into tiles eight bytes at a time.
func readQuickly(r *problem.QuickReader) func(problem.SolveOptions) string {
	const fewestNumbers = 6
	var numbers [1]int
	if !r.Sizes(numbers[:], "T") || r.Room(numbers[0], fewestNumbers) < numbers[0] {
		return nil
	}
	pools := make([]tiled, numbers[0])
	var spare []uint64 // allocated in bulk
	for i := range pools {
		if !r.Sizes(numbers[:], "N") || r.Room(numbers[0], numbers[0]) < numbers[0] {
			return nil
		}
		p, words := &pools[i], tileWords(numbers[0])
		if len(spare) < words {
			spare = make([]uint64, max(words, min(8*(len(pools)-i), 1<<13)))
		}
		p.size, p.tiles, spare = numbers[0], spare[:words], spare[words:]
		if !p.readRows(r) || !p.readWater(r, &p.start) || !p.readWater(r, &p.goal) {
			return nil
		}
	}
	return func(options problem.SolveOptions) string { return solveAll(pools, options) }
}

func (p *tiled) readRows(r *problem.QuickReader) bool {
	for row := 0; ; row++ {
		if row += r.BitGrid(row, p.size, p.size, stride(p.size), p.islands(), p.whirlpools()); row == p.size {
			return true
		}
		if kinds := make([]int, p.size); !r.Record(kinds) || !p.setRow(row, kinds) {
			return false
		}
	}
}

func (p *tiled) readWater(r *problem.QuickReader, cell *grid.Point) bool {
	var numbers [2]int
	complete := r.Record(numbers[:])
	*cell = grid.Point{Row: numbers[0], Column: numbers[1]}
	tile, bit := locate(*cell, stride(p.size))
	return complete && cell.Inside(p.size, p.size) && (p.islands()[tile]|p.whirlpools()[tile])&bit == 0
}
