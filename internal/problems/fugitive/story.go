package fugitive

import (
	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

var scene = frame.Scene{
	Phases: []frame.Phase{{ID: "spread"}},
	Layers: []frame.Layer{
		{ID: "tunnel", Role: frame.Ground, Tiles: []frame.Tile{
			{Symbol: "#", Look: frame.Solid},
			pipe("+", "URDL"), pipe("|", "UD"), pipe("=", "LR"), pipe("L", "UR"), pipe("r", "DR"), pipe("\\", "DL"), pipe("J", "UL"),
		}},
		{ID: "moves", Role: frame.Arrival},
	},
}

func pipe(symbol, sides string) frame.Tile {
	return frame.Tile{Symbol: symbol, Look: frame.Pipe, Sides: sides}
}

func tell(story *problem.Story, tunnels, moves grid.Board[int], most int) {
	for move, places := 0, 0; story != nil && move <= most && story.GoesOn(); move++ {
		reached := grid.Find(moves, move)
		places += len(reached)
		story.Tell("reach", "hour", move+1, "count", len(reached), "total", places).At(reached...)
		story.Show(frame.Frame{Step: move, Rows: moves.Rows, Columns: moves.Columns, Layers: [][]int{tunnels.Cells, moves.Cells}})
	}
}
