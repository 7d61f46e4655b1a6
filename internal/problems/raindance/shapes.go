package raindance

import (
	"strconv"

	"sangeo/internal/format"
	"sangeo/internal/problem"
)

// Even amounts leave hardly a cell dry or at exactly 2, so most shapes take little water.
var shapes = []problem.Shape{
	{Name: "tiny", Scale: format.Tiny, Where: "water <= 4, s <= 6"},
	problem.Random,
	{Name: "nearly-dry", Where: "N <= 10, M <= 12, water <= 2"},
	{Name: "no-clouds", Where: "N <= 6, 2 <= M <= 6, water <= 1"},
	{Name: "many-laps", Where: "N <= 3, M <= 6, water <= 5, s >= 45"},
	problem.Max,
	{Name: "overcast", Heavy: true, Scale: format.Largest, Where: overcastWhere},
}

// overcastWhere keeps clouds over about half the board, and sends them the longest way round it.
const overcastWhere = "water = 100, s = 49"

func overcast(size int) problem.Shape {
	return problem.Shape{Scale: format.Largest, Where: overcastWhere + ", N = " + strconv.Itoa(size)}
}
