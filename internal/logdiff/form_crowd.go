package logdiff

import (
	"math"
	"slices"

	"sangeo/internal/grid"
	"sangeo/internal/logdiff/boards"
	"sangeo/internal/text"
)

// A listing writes a crowd as a list in its cell.
type listing struct {
	counts func(cell *boards.Cell, into []int) (ok bool) // by direction
	write  func(counts []int) []int
	ways   int
}

// sizeBits is the part of a digest that holds the crowd's size.
const sizeBits = 24

// digest stands for a crowd's counts, so that lists compare as single values do. It is 0 for none.
func digest(counts []int) int {
	var hash uint64
	size := 0
	for _, count := range counts {
		hash, size = (hash+uint64(count))*0x9e3779b97f4a7c15, size+count
		hash ^= hash >> 29
	}
	return int(hash>>(sizeBits+2)<<sizeBits) | size&(1<<sizeBits-1)
}

func (l *listing) read(cell *boards.Cell) int {
	var room [16]int
	counts := append(room[:0], make([]int, l.ways)...)
	switch {
	case len(cell.Values) == 0 || len(cell.Values) == 1 && cell.Values[0] == boards.None:
		return 0
	case cell.Values[0] == boards.Symbol:
		return boards.Symbol
	case !l.counts(cell, counts):
		return math.MaxInt
	}
	return digest(counts)
}

func crowdForms(layer int, directions []grid.Point) []form {
	ways := len(directions)
	crowd := func(id string, name text.Entry, cost int, list listing) form {
		list.ways = ways
		return form{id: id, name: name, cost: cost, least: 1, most: math.MaxInt, list: &list, want: func(m *moment, at int) (int, rule) {
			if wanted := digest(m.Layers[layer][at*ways : (at+1)*ways]); wanted != 0 {
				return wanted, exactly
			}
			return 0, blank
		}}
	}
	fromZero, fromOne, arrows := make([]int, ways), make([]int, ways), make([]int, ways)
	for way, step := range directions {
		fromZero[way], fromOne[way], arrows[way] = way, way+1, boards.Arrow(step)
	}
	return []form{
		crowd("directions", formDirections, common, members(fromOne)),
		crowd("directions-from-0", formDirectionsFromZero, common, members(fromZero)),
		crowd("arrows", formArrows, common, members(arrows)),
		crowd("counts", formCounts, common, tallies(0)),
		crowd("counts-from-1", formCounts, common, tallies(1)),
	}
}

// members lists each member of a crowd by the name of its direction, in any order.
func members(names []int) listing {
	return listing{
		counts: func(cell *boards.Cell, into []int) bool {
			if !cell.Listed && len(cell.Values) == 1 && cell.Values[0] == 0 {
				return true
			}
			for _, value := range cell.Values {
				way := slices.Index(names, value)
				if way < 0 {
					return false
				}
				into[way]++
			}
			return true
		},
		write: func(counts []int) []int {
			const longest = 1 << 20
			values := []int{}
			for way, count := range counts {
				values = append(values, slices.Repeat(names[way:way+1], min(count, longest))...)
			}
			return values
		},
	}
}

// tallies gives a count for each direction, after some unused places.
func tallies(unused int) listing {
	return listing{
		counts: func(cell *boards.Cell, into []int) bool {
			if len(cell.Values) < unused+len(into) {
				return false
			}
			copy(into, cell.Values[unused:])
			return len(cell.Values) <= len(into)+2
		},
		write: func(counts []int) []int { return append(make([]int, unused), counts...) },
	}
}
