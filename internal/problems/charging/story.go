package charging

import (
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
)

const markerReach = 0

var scene = frame.Scene{
	Origin: 1,
	Phases: []frame.Phase{{ID: "charged"}},
	Layers: []frame.Layer{
		{ID: "person", Role: frame.Things, Fields: []frame.Field{{ID: "number", Role: frame.Piece}}},
		{ID: "charger", Role: frame.Count, Symbol: "P"},
	},
	Values:  []frame.Value{{ID: "total"}},
	Markers: []frame.Marker{markerReach: {ID: "reach", Shape: frame.Region}},
}

func (f *field) show(used [2]charger) {
	if f.story == nil {
		return
	}
	var people []int
	powers := grid.New[int](side, side)
	for _, c := range f.chargers {
		powers.Set(c.cell, c.power)
	}
	for i, c := range used {
		if people = frame.AppendThing(people, f.people[i], i+1); c.power > 0 {
			f.story.Tell("charge", "person", i+1, "charger", c.number, "power", c.power).At(f.people[i], c.cell)
			f.story.Mark(markerReach, slices.DeleteFunc(grid.Square(grid.Point{}, side).Cells(), func(cell grid.Point) bool { return cell.Distance(c.cell) > c.reach })...)
		}
	}
	f.story.Show(frame.Frame{Step: f.second, Rows: side, Columns: side, Layers: [][]int{people, powers.Cells}, Values: []int{f.total}})
}
