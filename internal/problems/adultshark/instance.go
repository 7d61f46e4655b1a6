package adultshark

import (
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/problem"
)

// A direction is the statement's number less one.
type direction uint8

const (
	up direction = iota
	down
	left
	right
)

var steps = [4]frame.Point{up: {Row: -1}, down: {Row: 1}, left: {Column: -1}, right: {Column: 1}}

// An order lists the four directions, the most wanted first.
type order [4]direction

var plainOrder = order{up, down, left, right}

type shark struct {
	cell   frame.Point
	facing direction
	orders [4]order // one for each facing
}

type instance struct {
	size     int
	strength int     // k
	sharks   []shark // shark n is sharks[n-1]
	board    []int32 // the shark in each cell, or 0

	headerLine int
	rowLines   []int // nil unless the input was read
}

func newInstance(size, strength int, sharks []shark) *instance {
	in := &instance{size: size, strength: strength, sharks: sharks, board: make([]int32, size*size)}
	for i, shark := range sharks {
		in.board[shark.cell.Index(size)] = int32(i + 1)
	}
	return in
}

func (in *instance) String() string {
	var out strings.Builder
	problem.WriteLine(&out, in.size, len(in.sharks), in.strength)
	numbers := make([]int, max(in.size, len(in.sharks)))
	for row := range in.size {
		for column := range in.size {
			numbers[column] = int(in.board[row*in.size+column])
		}
		problem.WriteLine(&out, numbers[:in.size]...)
	}
	for i, shark := range in.sharks {
		numbers[i] = int(shark.facing) + 1
	}
	problem.WriteLine(&out, numbers[:len(in.sharks)]...)
	for _, shark := range in.sharks {
		for _, o := range shark.orders {
			problem.WriteLine(&out, int(o[0])+1, int(o[1])+1, int(o[2])+1, int(o[3])+1)
		}
	}
	return out.String()
}

func (in *instance) Violations() []problem.Violation {
	found := in.outOfBounds()
	if in.rowLines == nil { // the reader has refused boxed-in starts
		found = append(found, in.boxedIn()...)
	}
	return found
}

func (in *instance) outOfBounds() []problem.Violation {
	found := sizeBound.Check(nil, in.headerLine, in.size)
	found = sharksBound.Check(found, in.headerLine, len(in.sharks))
	return strengthBound.Check(found, in.headerLine, in.strength)
}

// boxedIn finds the sharks that have no first move.
func (in *instance) boxedIn() problem.Flaws {
	var flaws problem.Flaws
	for i := range in.sharks {
		if cell := in.sharks[i].cell; !in.hasEmptyNeighbour(cell) {
			line := 0
			if in.rowLines != nil {
				line = in.rowLines[cell.Row]
			}
			flaws.Add(line, msgBoxedIn.With("shark", i+1, "cell", label(cell)))
		}
	}
	return flaws
}

func (in *instance) hasEmptyNeighbour(cell frame.Point) bool {
	for _, step := range steps {
		if next := cell.Plus(step); next.Inside(in.size, in.size) && in.board[next.Index(in.size)] == 0 {
			return true
		}
	}
	return false
}

func (in *instance) Facts() []problem.Fact {
	return []problem.Fact{{Name: "N", Value: in.size}, {Name: "M", Value: len(in.sharks)}, {Name: "k", Value: in.strength}}
}

func label(cell frame.Point) string { return cell.Label(origin) }
