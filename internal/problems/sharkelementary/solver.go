package sharkelementary

import (
	"bytes"
	"slices"
	"strconv"

	"sangeo/internal/problem"
)

// closed stands for a taken seat, or a wall, among the counts of empty neighbours.
const closed = 255

// A solver rates only the seats beside a pupil's friends. Its room has a border of walls.
type solver struct {
	sides   [4]int
	empty   []byte // by seat: its empty neighbours
	friends []byte // by seat, for the pupil who is choosing
	seatOf  []int  // by pupil; 0, which is a wall, until they sit
}

func (c class) solve(size int) string {
	s := newSolver(size)
	for _, p := range c {
		s.seatOf[p.number] = s.choose(p)
		s.take(s.seatOf[p.number])
	}
	total := 0
	for _, p := range c {
		friends := 0
		for _, friend := range p.friends {
			if slices.Contains(s.sides[:], s.seatOf[friend]-s.seatOf[p.number]) {
				friends++
			}
		}
		total += statement.points[friends]
	}
	return strconv.Itoa(total) + "\n"
}

func newSolver(size int) *solver {
	width := size + 2
	s := &solver{[4]int{-width, -1, 1, width}, bytes.Repeat([]byte{4}, width*width), make([]byte, width*width), make([]int, size*size+1)}
	for i := range width {
		for _, wall := range [...]int{i, i * width, i*width + width - 1, (width-1)*width + i} {
			s.take(wall)
		}
	}
	return s
}

func (s *solver) take(seat int) {
	s.empty[seat] = closed
	for _, side := range s.sides {
		if next := seat + side; next >= 0 && next < len(s.empty) && s.empty[next] != closed {
			s.empty[next]--
		}
	}
}

func (s *solver) choose(p pupil) int {
	near := make([]int, 0, len(p.friends)*len(s.sides))
	for _, friend := range p.friends {
		for _, side := range s.sides {
			if seat := s.seatOf[friend]; seat != 0 && s.empty[seat+side] != closed {
				s.friends[seat+side]++
				near = append(near, seat+side)
			}
		}
	}
	best, bestRank := -1, 0
	for _, seat := range near {
		if rank := (int(s.friends[seat])*5+int(s.empty[seat]))*len(s.empty) - seat; rank > bestRank {
			best, bestRank = seat, rank
		}
		s.friends[seat] = 0
	}
	for empty := byte(4); best < 0; empty-- {
		best = bytes.IndexByte(s.empty, empty)
	}
	return best
}

// readQuickly leaves any input with a fault to the format, which words it.
func readQuickly(r *problem.QuickReader) func(problem.SolveOptions) string {
	var line [5]int
	if !r.Sizes(line[:1], "N") {
		return nil
	}
	size := line[0]
	c, listed := make(class, size*size), make([]bool, size*size+1)
	for i := range c {
		if !r.Record(line[:]) {
			return nil
		}
		for place, number := range line {
			if number < 1 || number > len(c) || slices.Contains(line[:place], number) {
				return nil
			}
		}
		if listed[line[0]] {
			return nil
		}
		c[i], listed[line[0]] = pupil{line[0], [4]int(line[1:])}, true
	}
	return func(problem.SolveOptions) string { return c.solve(size) }
}
