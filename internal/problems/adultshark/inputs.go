package adultshark

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/format"
	"sangeo/internal/grid"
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

var steps = [4]grid.Point{up: grid.Up, down: grid.Down, left: grid.Left, right: grid.Right}

// An order lists the four directions, the most wanted first.
type order [4]direction

var plainOrder = order{up, down, left, right}

// A start is an input.
type start struct {
	strength int               // k
	sharks   []shark           // shark n is sharks[n-1]
	board    grid.Board[int32] // the shark in each cell, or 0
}

type shark struct {
	cell   grid.Point
	facing direction
	orders [4]order // one for each facing
}

func newStart(size, strength int, sharks []shark) *start {
	s := &start{strength, sharks, grid.New[int32](size, size)}
	for i, shark := range sharks {
		s.board.Set(shark.cell, int32(i+1))
	}
	return s
}

func startOf(in *format.Input) *start {
	size, sharks := in.Int("N"), make([]shark, in.Int("M"))
	for index, number := range in.Ints("board") {
		if number > 0 {
			sharks[number-1].cell = grid.PointAt(index, size)
		}
	}
	for i, facing := range in.Ints("facing") {
		sharks[i].facing = direction(facing - 1)
	}
	for i, way := range in.Ints("order") {
		sharks[i/16].orders[i/4%4][i%4] = direction(way - 1)
	}
	return newStart(size, in.Int("k"), sharks)
}

func (s *start) values() format.Values {
	board, facings, orders := make([]int, len(s.board.Cells)), make([]int, len(s.sharks)), make([]int, 0, 16*len(s.sharks))
	for i, shark := range s.sharks {
		board[shark.cell.Index(s.board.Columns)], facings[i] = i+1, int(shark.facing)+1
		for _, o := range shark.orders {
			orders = append(orders, int(o[0])+1, int(o[1])+1, int(o[2])+1, int(o[3])+1)
		}
	}
	return format.Values{"N": {s.board.Rows}, "M": {len(s.sharks)}, "k": {s.strength}, "board": board, "facing": facings, "order": orders}
}

func (s *start) hasEmptyNeighbour(cell grid.Point) bool {
	for _, number := range s.board.Neighbours(cell) {
		if number == 0 {
			return true
		}
	}
	return false
}

// checkFirstMoves finds the sharks that start boxed in.
func checkFirstMoves(in *format.Input, say problem.Say) (found format.Violations) {
	s := startOf(in)
	for i, shark := range s.sharks {
		if !s.hasEmptyNeighbour(shark.cell) {
			why := say("boxed-in", "shark", i+1, "cell", shark.cell.Label(scene.Origin))
			found.Add(format.Violation{Line: in.Line("board", shark.cell.Index(s.board.Columns)), Text: why, NoAnswer: true})
		}
	}
	return found
}

// secondsToFollow stops where either run ends: the two have parted by then.
func secondsToFollow(in *format.Input, actual string) int {
	seconds := startOf(in).finish(lastSecond, problem.SolveOptions{})
	if seconds < 0 {
		seconds = lastSecond + 1
	}
	if printed, err := strconv.Atoi(strings.TrimSpace(actual)); err == nil && printed > 0 {
		return min(seconds, printed)
	}
	return seconds
}

// laterStarts begin from where the sharks stand some seconds into the run.
func laterStarts(in *format.Input) iter.Seq[*format.Input] {
	return func(yield func(*format.Input) bool) {
		s := startOf(in)
		end := max(s.finish(lastSecond, problem.SolveOptions{}), 2)
		for _, second := range slices.Backward(slices.Collect(format.Lower(end, 1))) {
			o := newOcean(s, statement, story{})
			for o.second < second {
				o.passSecond()
			}
			var sharks []shark
			for _, swimmer := range o.swimmers {
				sharks = append(sharks, shark{swimmer.cell, swimmer.facing, s.sharks[swimmer.number-1].orders})
			}
			if !yield(in.With(newStart(s.board.Rows, s.strength, sharks).values())) {
				return
			}
		}
	}
}
