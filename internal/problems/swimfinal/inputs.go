package swimfinal

import (
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
)

// What a cell holds, by the statement's number.
const (
	water = iota
	island
	whirlpool
)

// A pool is one case.
type pool struct {
	sea         grid.Board[int]
	start, goal grid.Point
}

func poolsOf(in *format.Input) []pool {
	cells, starts, goals := in.Ints("sea"), in.Points("a", "b", 0), in.Points("c", "d", 0)
	pools := make([]pool, len(starts))
	for i, size := range in.Ints("N") {
		pools[i], cells = pool{grid.Board[int]{Rows: size, Columns: size, Cells: cells[:size*size]}, starts[i], goals[i]}, cells[size*size:]
	}
	return pools
}

func doubt(in *format.Input) (reason string) {
	if slices.ContainsFunc(poolsOf(in), func(p pool) bool { return p.start == p.goal }) {
		return "start-is-goal"
	}
	return ""
}
