package hideandseek

import (
	"sangeo/internal/format"
	"sangeo/internal/problem"
)

var scoring = problem.Keep(func(in *format.Input) bool { return play(in, statement, nil).Output != "0\n" })

var shapes = []problem.Shape{
	{Name: "tiny", Scale: format.Tiny, Adjust: scoring},
	{Name: "random", Scale: format.Light, Where: "n <= 15, 2*h <= n²", Adjust: scoring},
	{Name: "round-trip", Scale: format.Light, Where: "n <= 7, k >= 50, 2*m >= n², 3*h >= n²", Adjust: scoring},
	{Name: "max", Scale: format.Largest, Where: "m <= 5000, h <= 2000", Heavy: true},
}
