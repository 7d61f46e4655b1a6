package scan

import "encoding/binary"

// These readers take eight bytes at a time. Each accepts only a line in the judge's exact form;
// for anything else it returns false, having read nothing, and the caller uses Record.

const (
	zeroSpace = 0x2030_2030_2030_2030 // "0 0 0 0 "
	lanes     = 0x0001_0001_0001_0001 // the lowest bit of each digit
)

// Quad reads a line of four one-digit numbers below 8, and returns one in each 16 bits, the first
// lowest.
func (r *Reader) Quad() (digits uint64, ok bool) {
	if !r.startLine(8) {
		return 0, false
	}
	digits = (binary.LittleEndian.Uint64(r.data[r.at:]) ^ zeroSpace) &^ (0xff << 56)
	return digits, digits&^(7*lanes) == 0 && r.finishLine(r.at+7)
}

// BitGrid reads up to rows lines of count one-digit numbers from 0 to 2, and returns how many
// lines it read, starting at row first. It sets a bit in ones for each 1 and in twos for each 2,
// in tiles of 8×8: cell (row, column) is bit row%8*8 + column%8 of tile row/8*stride + column/8.
// The row at which it stops may be partly set.
func (r *Reader) BitGrid(first, rows, count, stride int, ones, twos []uint64) int {
	whole := (count - 1) / 8
	lastBytes := (count-whole*8)*2 - 1
	lowMask, highMask := byteMask(lastBytes), byteMask(lastBytes-8)
	for row := first; row < rows; row++ {
		if !r.startLine(whole*16 + 16) {
			return row - first
		}
		line, tile, shift := r.data[r.at:r.at+whole*16+16], row/8*stride, uint(row%8*8)&63
		var stray uint64
		for ; len(line) >= 16; line, tile = line[16:], tile+1 {
			low := binary.LittleEndian.Uint64(line) ^ zeroSpace
			high := binary.LittleEndian.Uint64(line[8:]) ^ zeroSpace
			if len(line) == 16 {
				low, high = low&lowMask, high&highMask
			}
			stray |= (low | high) &^ (3 * lanes)
			both := low | high<<4
			stray |= both & (both >> 1) & (0x11 * lanes)
			ones[tile] |= gather(both) << shift
			twos[tile] |= gather(both>>1) << shift
		}
		if stray != 0 || !r.finishLine(r.at+2*count-1) {
			return row - first
		}
	}
	return rows - first
}

// gather packs bit 0 of each 16-bit lane into bits 0 to 3, and bit 4 into bits 4 to 7.
func gather(word uint64) uint64 {
	return word & (0x11 * lanes) * (1<<56 | 1<<41 | 1<<26 | 1<<11) >> 56
}

func byteMask(bytes int) uint64 {
	if bytes <= 0 {
		return 0
	}
	return 1<<(8*uint(bytes)) - 1
}

// startLine moves to the first number of a line, and reports whether size bytes can be loaded.
func (r *Reader) startLine(size int) bool {
	if r.taken > 0 {
		r.skipBlank()
	}
	return r.taken == 0 && r.at+size <= len(r.data)
}

// finishLine moves past the line break that must follow end, with at most one space before it.
func (r *Reader) finishLine(end int) bool {
	data := r.data
	if data[end] != '\n' {
		if end+2 >= len(data) {
			return false
		}
		if data[end] == ' ' {
			end++
		}
		if data[end] == '\r' {
			end++
		}
		if data[end] != '\n' {
			return false
		}
	}
	r.at, r.recordLine, r.line = end+1, r.line, r.line+1
	return true
}
