package swimfinal

import (
	"math/rand/v2"
	"strconv"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// Many islands leave no route. With few whirlpools, or ends close together, there is nothing to wait for.
const (
	mixedSea = "count(sea, 1) <= N²/3, count(sea, 2) >= N²/3"
	farEnds  = "(a-c)² + (b-d)² >= N²/4"
)

var shapes = []problem.Shape{
	{Name: "tiny", Scale: format.Tiny, Where: "T = 1, " + mixedSea + ", " + farEnds},
	{Name: "random", Where: "T <= 4, " + mixedSea + ", " + farEnds},
	{Name: "whirlpool-lanes", Where: "T = 1, N >= 3, count(sea, 2) >= 3*N²/4", Adjust: windingLane},
	{Name: "many-cases", Where: "T >= 20, N <= 7, a != c, " + mixedSea},
	{Name: "open-water", Heavy: true, Where: "T = 1, N >= 10, sea = 0", Adjust: cornerToCorner},
	{Name: "max", Heavy: true, Scale: format.Largest, Where: "count(sea, 1) <= N²/5", Adjust: cornerToCorner},
}

func openWaterOfSize(size int) problem.Shape {
	return problem.Shape{Where: "T = 1, sea = 0, N = " + strconv.Itoa(size), Adjust: cornerToCorner}
}

// cornerToCorner moves each case's start to the top left and its goal to the bottom right.
func cornerToCorner(_ *rand.Rand, in *format.Input) *format.Input {
	cases := in.Cases()
	for i, one := range cases {
		sea := one.Board("sea")
		cases[i] = withGoal(one, sea, grid.DownRight.Times(sea.Rows-1))
	}
	return format.Join(cases...)
}

// windingLane has islands only in every other row, with a gap at the right and the left in turn.
func windingLane(_ *rand.Rand, in *format.Input) *format.Input {
	sea := in.Board("sea")
	endOf := func(row int) int { return (sea.Columns - 1) * (1 - row/2%2) }
	for cell, ground := range sea.All() {
		if cell.Row%2 == 1 && cell.Column != endOf(cell.Row) {
			sea.Set(cell, island)
		} else if ground == island {
			sea.Set(cell, whirlpool)
		}
	}
	lastLane := (sea.Rows - 1) / 2 * 2
	return withGoal(in, sea, grid.Point{Row: lastLane, Column: endOf(lastLane)})
}

// withGoal gives one case another sea, to be swum from the top left to a goal.
func withGoal(one *format.Input, sea grid.Board[int], goal grid.Point) *format.Input {
	sea.Set(grid.Point{}, water)
	sea.Set(goal, water)
	return one.With(format.Values{"sea": sea.Cells, "a": {0}, "b": {0}, "c": {goal.Row}, "d": {goal.Column}})
}
