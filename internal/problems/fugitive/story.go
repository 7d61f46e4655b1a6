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
			{Symbol: "+", Look: frame.Calm}, {Symbol: "|", Look: frame.Calm}, {Symbol: "=", Look: frame.Calm},
			{Symbol: "L", Look: frame.Calm}, {Symbol: "r", Look: frame.Calm}, {Symbol: "\\", Look: frame.Calm}, {Symbol: "J", Look: frame.Calm},
		}},
		{ID: "hour", Role: frame.Arrival},
	},
}

func tell(story *problem.Story, tunnels, hours grid.Board[int], last int) {
	for hour, places := 0, 0; story != nil && hour <= last && story.GoesOn(); hour++ {
		if reached := grid.Find(hours, hour); hour > 0 {
			places += len(reached)
			story.Tell("reach", "count", len(reached), "total", places).At(reached...)
		}
		story.Show(frame.Frame{Step: hour, Rows: hours.Rows, Columns: hours.Columns, Layers: [][]int{tunnels.Cells, hours.Cells}})
	}
}
