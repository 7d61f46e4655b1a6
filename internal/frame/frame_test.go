package frame_test

import (
	"reflect"
	"testing"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
)

func at(row, column int) grid.Point { return grid.Point{Row: row, Column: column} }

func same(t *testing.T, what string, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestCloneSharesNothing(t *testing.T) {
	full := func() frame.Frame {
		return frame.Frame{
			Layers: [][]int{{1}}, Values: []int{1}, Unknown: []int{1}, Order: []grid.Point{{}}, Path: []grid.Point{{}},
			Markings: []frame.Marking{{Cells: []grid.Point{{}}}}, Events: []frame.Event{{Cells: []grid.Point{{}}}},
		}
	}
	f := full()
	clone := f.Clone()
	f.Layers[0][0], f.Values[0], f.Unknown[0] = 2, 2, 2
	f.Order[0].Row, f.Path[0].Row, f.Markings[0].Cells[0].Row, f.Events[0].Cells[0].Row = 2, 2, 2, 2
	same(t, "the clone", clone, full())
}

func TestCropKeepsTrueCoordinates(t *testing.T) {
	scene := frame.Scene{Layers: []frame.Layer{{Role: frame.Count}, {Role: frame.Things, Fields: make([]frame.Field, 2)}}}
	things := frame.AppendThing(nil, at(2, 3), 1, 9)
	things = frame.AppendThing(things, at(0, 0), 5, 5)
	things = frame.AppendThing(things, at(2, 3), 4, 0)
	whole := frame.Frame{Rows: 3, Columns: 4, Layers: [][]int{{0, 1, 2, 3, 10, 11, 12, 13, 20, 21, 22, 23}, things}}

	part := scene.Crop(whole, at(2, 3), 2)
	same(t, "the window", part.Window, frame.Window{Corner: at(1, 2), Rows: 3, Columns: 4})
	same(t, "the numbers", part.Layers[0], []int{12, 13, 22, 23})
	same(t, "the things", scene.ThingsByCell(&part, 1), [][]frame.Thing{nil, nil, nil, {{4, 0}, {1, 9}}})
	same(t, "a cell", part.Cell(2), at(2, 2))

	again := scene.Crop(part, at(0, 3), 1)
	same(t, "a window in a window", again.Window, frame.Window{Corner: at(1, 3), Rows: 3, Columns: 4})
	same(t, "its number", again.Layers[0], []int{13})
	same(t, "a board that fits", scene.Crop(whole, at(0, 0), 4), whole)
}
