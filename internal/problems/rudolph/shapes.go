package rudolph

import (
	"sangeo/internal/format"
	"sangeo/internal/problem"
)

var shapes = []problem.Shape{
	{Name: "tiny", Scale: format.Tiny, Where: "C <= 3, D <= 3"},
	{Name: "random", Scale: format.Light, Where: "N <= 20, M <= 100"},
	{Name: "chains", Scale: format.Light, Where: "4 <= N <= 9, 4 <= M <= 40, P >= N, C <= 2, D <= 3"},
	{Name: "max", Scale: format.Largest, Where: "C = 1, D = 1", Heavy: true},
}
