package stemcells

import (
	"sangeo/internal/frame"
	"sangeo/internal/grid"
)

// The states of a cell.
const (
	free = iota
	waiting
	active
	dead
)

const markerNew = 0

// widestShown is the side of the part that a frame holds of a large dish.
const widestShown = 60

var scene = frame.Scene{
	Phases: []frame.Phase{{ID: "passed"}},
	Layers: []frame.Layer{
		{ID: "state", Role: frame.Ground, Tiles: []frame.Tile{
			free: {Symbol: "."}, waiting: {Symbol: "z", Look: frame.Place}, active: {Symbol: "!", Look: frame.Danger}, dead: {Symbol: "x", Look: frame.Solid},
		}},
		{ID: "life", Role: frame.Count},
	},
	Values:  []frame.Value{{ID: "alive"}},
	Markers: []frame.Marker{markerNew: {ID: "new", Shape: frame.Candidate}},
}

func (d *dish) show() {
	if d.story == nil {
		return
	}
	states := make([]int, len(d.life.Cells))
	for i, life := range d.life.Cells {
		if life > 0 {
			states[i] = min(waiting+(d.hour-d.born.Cells[i])/life, dead)
		}
	}
	whole := frame.Frame{Step: d.hour, Rows: d.life.Rows, Columns: d.life.Columns, Layers: [][]int{states, d.life.Cells}, Values: []int{len(d.alive)}}
	d.story.Show(scene.Crop(whole, grid.Point{Row: d.life.Rows / 2, Column: d.life.Columns / 2}, widestShown))
}
