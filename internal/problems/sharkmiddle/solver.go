package sharkmiddle

import (
	"slices"
	"strconv"

	"sangeo/internal/format"
	"sangeo/internal/problem"
)

// A solver keeps the board as bytes inside a border of black blocks, and allocates nothing in a round.
type solver struct {
	size, width  int
	board, spare []int8
	group, best  []int
}

func solve(in *format.Input, _ problem.SolveOptions) string {
	size := in.Int("N")
	s := solver{size: size, width: size + 2}
	s.board = slices.Repeat([]int8{black}, s.width*s.width)
	s.spare = slices.Clone(s.board)
	for i, block := range in.Ints("board") {
		s.board[(i/size+1)*s.width+i%size+1] = int8(block)
	}
	score := 0
	for s.findBest(); len(s.best) > 0; s.findBest() {
		for _, cell := range s.best {
			s.board[cell] = empty
		}
		score += len(s.best) * len(s.best)
		s.fall(true)
		s.fall(false)
	}
	return strconv.Itoa(score) + "\n"
}

// findBest marks a block as visited by wiping it from a copy of the board.
func (s *solver) findBest() {
	left, sides := s.spare, [...]int{1, -1, s.width, -s.width}
	copy(left, s.board)
	group, bestSize, bestRainbows := s.group, 2, 0
	s.best = s.best[:0]
	for anchor, colour := range left {
		if colour <= rainbow {
			continue
		}
		group, left[anchor] = append(group[:0], anchor), empty
		for i := 0; i < len(group); i++ {
			for _, side := range sides {
				if next := group[i] + side; left[next] == colour || left[next] == rainbow {
					group, left[next] = append(group, next), empty
				}
			}
		}
		rainbows := 0
		for _, cell := range group[1:] {
			if s.board[cell] == rainbow {
				left[cell] = rainbow
				rainbows++
			}
		}
		if len(group) > bestSize || len(group) == bestSize && rainbows >= bestRainbows {
			bestSize, bestRainbows = len(group), rainbows
			group, s.best = s.best, group
		}
	}
	s.group = group
}

// fall drops the blocks onto the spare board, which it may also turn.
func (s *solver) fall(turn bool) {
	from, to, width := s.board, s.spare, s.width
	down, right, corner := width, 1, 0 // on the new board: the old one's steps, and its first cell
	if turn {
		down, right, corner = 1, -width, (width-1)*width
	}
	for column := 1; column <= s.size; column++ {
		top := corner + column*right
		rest := top + s.size*down
		for row := s.size; row > 0; row-- {
			here := top + row*down
			to[here] = empty
			block := from[row*width+column]
			if block == black {
				rest = here
			}
			to[rest] = block // harmless if it is empty, and so needs no branch
			if block != empty {
				rest -= down
			}
		}
	}
	s.board, s.spare = to, from
}
