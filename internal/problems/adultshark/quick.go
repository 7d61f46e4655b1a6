package adultshark

import (
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// readQuickly takes each line of an order as one word.
func readQuickly(r *problem.QuickReader) func(problem.SolveOptions) string {
	const numbersOfShark = 17
	var header [3]int
	if !r.Sizes(header[:], "N", "M", "k") {
		return nil
	}
	size, count := header[0], header[1]
	if count > size*size || r.Room(size, size) < size || r.Room(count, numbersOfShark) < count {
		return nil
	}
	s := &start{header[2], make([]shark, count), grid.New[int32](size, size)}
	numbers := make([]int, max(size, count))
	if !s.readBoard(r, numbers[:size]) || !r.Record(numbers[:count]) {
		return nil
	}
	for i, facing := range numbers[:count] {
		shark := &s.sharks[i]
		if shark.facing = direction(facing - 1); facing < 1 || facing > 4 || !shark.readOrders(r) || !s.hasEmptyNeighbour(shark.cell) {
			return nil
		}
	}
	return s.solve
}

func (s *start) readBoard(r *problem.QuickReader, numbers []int) bool {
	placed, count := make([]bool, len(s.sharks)+1), 0
	for row := range numbers {
		if !r.Record(numbers) {
			return false
		}
		for column, number := range numbers {
			if number == 0 {
				continue
			}
			if number >= len(placed) || placed[number] {
				return false
			}
			cell := grid.Point{Row: row, Column: column}
			s.sharks[number-1].cell, placed[number], count = cell, true, count+1
			s.board.Set(cell, int32(number))
		}
	}
	return count == len(s.sharks)
}

func (s *shark) readOrders(r *problem.QuickReader) bool {
	const oneToFour = 0b11110
	for facing := range s.orders {
		var ways [4]int
		if digits, exact := r.Quad(); exact {
			ways = [4]int{int(digits & 7), int(digits >> 16 & 7), int(digits >> 32 & 7), int(digits >> 48)}
		} else if !r.Record(ways[:]) {
			return false
		}
		if 1<<ways[0]|1<<ways[1]|1<<ways[2]|1<<ways[3] != oneToFour {
			return false
		}
		s.orders[facing] = order{direction(ways[0] - 1), direction(ways[1] - 1), direction(ways[2] - 1), direction(ways[3] - 1)}
	}
	return true
}
