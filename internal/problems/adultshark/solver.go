package adultshark

import (
	"cmp"
	"math"
	"math/bits"

	"sangeo/internal/problem"
)

// The tuned solver takes O(N² + M) memory, and time for the moves of live sharks only.
//
// A cell is one word: the last second that its scent blocks, above its owner's number. So nothing
// ages. A ring of everlasting scent replaces bounds checks, and a table replaces the search
// through an order, so a move has no branch to mispredict. Sharks are visited in the order of
// their starting cells, which keeps a large board's reads close together.

type mover struct {
	cell   int32
	number uint32
	order  uint8    // the packed order for the present facing
	orders [4]uint8 // two bits for each direction, the most wanted lowest
}

// firstOpen gives a packed order's first direction among a set of open ones.
type firstOpen [256][16]direction

func (s *start) solve(options problem.SolveOptions) string {
	return problem.Prints(s.finish(cmp.Or(options.MaxSeconds, lastSecond), options)).Output
}

// finish returns the second at which one shark is left, or -1 if that is after limit.
func (s *start) finish(limit int, options problem.SolveOptions) int {
	if !s.onOneColour() {
		return -1
	}
	return s.simulate(limit, options)
}

// onOneColour looks at the board as a checkerboard. Every shark changes colour every second, so
// sharks that start on different colours never meet, and more than one always remains.
func (s *start) onOneColour() bool {
	first := s.sharks[0].cell
	for i := range s.sharks {
		if cell := s.sharks[i].cell; (cell.Row+cell.Column+first.Row+first.Column)%2 != 0 {
			return false
		}
	}
	return true
}

// simulate returns the second at which one shark is left, or -1.
func (s *start) simulate(limit int, options problem.SolveOptions) int {
	width := s.board.Rows + 1 // one wall cell serves as the right edge of a row and the left of the next
	cells := walledBoard(s.board.Rows)
	movers := make([]mover, 0, len(s.sharks))
	table := new(firstOpen)
	for _, number := range s.board.Cells {
		if number == 0 {
			continue
		}
		shark := &s.sharks[number-1]
		m := mover{cell: int32((shark.cell.Row+1)*width + shark.cell.Column), number: uint32(number)}
		for facing, o := range shark.orders {
			m.orders[facing] = table.pack(o)
		}
		m.order = m.orders[shark.facing]
		movers, cells[m.cell] = append(movers, m), uint64(s.strength)<<32|uint64(number)
	}
	second := 0
	for remaining := len(movers); remaining > 1; {
		if second++; second > limit {
			return -1
		}
		movers = choose(movers, cells, table, width, uint64(second)<<32)
		remaining -= mark(movers, cells, uint64(second+s.strength)<<32)
		if second%64 == 0 {
			options.Report(second, limit)
		}
	}
	return second
}

func walledBoard(size int) []uint64 {
	const wall = math.MaxInt32 << 32
	width := size + 1
	cells := make([]uint64, (size+2)*width)
	for i := range width {
		cells[i], cells[(size+1)*width+i], cells[(i+1)*width+size] = wall, wall, wall
	}
	return cells
}

// pack packs an order, and fills in its row of the table the first time.
func (t *firstOpen) pack(o order) uint8 {
	packed := uint8(o[0] | o[1]<<2 | o[2]<<4 | o[3]<<6)
	if row := &t[packed]; row[1<<right] != right {
		for open := range row {
			for i := len(o) - 1; i >= 0; i-- {
				if open&(1<<o[i]) != 0 {
					row[open] = o[i]
				}
			}
		}
	}
	return packed
}

// choose drops the sharks that lost their cells and moves the rest, leaving the scent as it is.
func choose(movers []mover, cells []uint64, table *firstOpen, width int, now uint64) []mover {
	kept := 0
	offsets := [4]int32{up: int32(-width), down: int32(width), left: -1, right: 1}
	for i := range movers {
		m := &movers[i]
		at := int(m.cell)
		if uint32(cells[at]) != m.number {
			continue
		}
		above, below, before, after := cells[at-width], cells[at+width], cells[at-1], cells[at+1]
		open := lessThan(now, above, below, before, after)
		number := uint64(m.number)
		if own := lessThan(1<<32, (above^number)<<32, (below^number)<<32, (before^number)<<32, (after^number)<<32); open == 0 {
			open = own
		}
		way := table[m.order][open&15] & 3
		moved := &movers[kept]
		moved.cell, moved.number, moved.order, moved.orders = m.cell+offsets[way], m.number, m.orders[way], m.orders
		kept++
	}
	return movers[:kept]
}

// lessThan returns one bit for each of four words, the first lowest: whether it is below limit.
func lessThan(limit, a, b, c, d uint64) uint64 {
	_, first := bits.Sub64(a, limit, 0)
	_, second := bits.Sub64(b, limit, 0)
	_, third := bits.Sub64(c, limit, 0)
	_, fourth := bits.Sub64(d, limit, 0)
	return first + 2*second + 4*(third+2*fourth)
}

// mark gives each cell to the lowest number that reached it, and counts the sharks that must leave.
func mark(movers []mover, cells []uint64, expiry uint64) (leaving int) {
	for i := range movers {
		cell, scent := &cells[movers[i].cell], expiry|uint64(movers[i].number)
		if *cell >= expiry {
			scent = min(scent, *cell)
			leaving++
		}
		*cell = scent
	}
	return leaving
}
