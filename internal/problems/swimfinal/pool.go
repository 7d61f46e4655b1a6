package swimfinal

import "sangeo/internal/frame"

// A ground is what a cell holds, by the statement's number.
type ground int

const (
	water ground = iota
	island
	whirlpool
)

var steps = [4]frame.Point{{Row: -1}, {Row: 1}, {Column: -1}, {Column: 1}}

// A pool is one case. Its cells are bits in tiles of 8×8, the form in which the reader produces
// them and the solver uses them.
type pool struct {
	size        int
	start, goal frame.Point
	tiles       []uint64 // the islands, then the whirlpools

	sizeLine, startLine, goalLine int32
}

// stride is the number of tiles in a row. A pool of the judge's size always has 2×2.
func stride(size int) int { return max((size+7)/8, 2) }

func tileWords(size int) int { return 2 * stride(size) * stride(size) }

func newPool(size int, start, goal frame.Point, groundAt func(frame.Point) ground) pool {
	p := pool{size: size, start: start, goal: goal, tiles: make([]uint64, tileWords(size))}
	for index := range size * size {
		p.set(p.cell(index), groundAt(p.cell(index)))
	}
	return p
}

func (p *pool) islands() []uint64 { return p.tiles[:len(p.tiles)/2] }

func (p *pool) whirlpools() []uint64 { return p.tiles[len(p.tiles)/2:] }

func (p *pool) cell(index int) frame.Point {
	return frame.PointAt(index, p.size)
}

// locate finds a cell's bit among tiles laid out in rows of stride.
func locate(cell frame.Point, stride int) (tile int, bit uint64) {
	return cell.Row>>3*stride + cell.Column>>3, 1 << (cell.Row&7*8 + cell.Column&7)
}

func (p *pool) at(cell frame.Point) ground {
	switch tile, bit := locate(cell, stride(p.size)); {
	case p.islands()[tile]&bit != 0:
		return island
	case p.whirlpools()[tile]&bit != 0:
		return whirlpool
	}
	return water
}

// set is for a pool that is still being built.
func (p *pool) set(cell frame.Point, kind ground) {
	tile, bit := locate(cell, stride(p.size))
	p.islands()[tile] &^= bit
	p.whirlpools()[tile] &^= bit
	switch kind {
	case island:
		p.islands()[tile] |= bit
	case whirlpool:
		p.whirlpools()[tile] |= bit
	}
}

func label(cell frame.Point) string { return cell.Label(origin) }
