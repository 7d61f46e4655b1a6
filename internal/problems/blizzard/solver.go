package blizzard

import (
	"encoding/binary"
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/problem"
)

// solve keeps a marble in a byte, and has no branch on where a short run ends: a processor cannot
// foresee that, and it takes most of the rules' time.
func solve(in *format.Input, _ problem.SolveOptions) string {
	from := startOf(in)
	s := newSpiral(from.size)
	line, spare := make([]byte, 0, len(s.cells)), make([]byte, len(s.cells))
	for _, kind := range from.line {
		line = append(line, byte(kind))
	}
	score := 0
	for number, c := range from.casts {
		for distance := c.distance; distance > 0; distance-- { // the farthest first, so that the other places stay
			if place := s.placeAt(statement.directions[c.direction-1].Times(distance)); place < len(line) {
				line = slices.Delete(line, place, place+1)
			}
		}
		if number == 0 { // an input that is not valid may have gaps
			line = slices.DeleteFunc(line, func(kind byte) bool { return kind == empty })
		}
		for points := -1; points != 0; score += points {
			line, points = afterWave(line)
		}
		line, spare = regroupInto(spare[:len(s.cells)], line), line
	}
	return problem.Prints(score).Output
}

// afterWave compares four marbles at a time, and moves what stays a stretch at a time.
func afterWave(line []byte) (after []byte, points int) {
	after, from := line[:0], 0
	for i := 0; i+longRun <= len(line); i++ {
		kind := line[i]
		if binary.LittleEndian.Uint32(line[i:]) != uint32(kind)*0x01010101 {
			continue
		}
		after = append(after, line[from:i]...)
		for from = i; from < len(line) && line[from] == kind; from++ {
			points += int(kind)
		}
		i = from - 1
	}
	return append(after, line[from:]...), points
}

// regroupInto writes the current run's pair again for each of its marbles.
func regroupInto(pairs, line []byte) []byte {
	var last, length byte
	end := 0
	for _, kind := range line {
		differs := (int(kind^last) + 3) >> 2 // 0 or 1, as kinds are below 4
		if end+2*differs > len(pairs) {
			break
		}
		end, length, last = end+2*differs, length&byte(differs-1)+1, kind
		pairs[end-2], pairs[end-1] = length, kind
	}
	return pairs[:end]
}
