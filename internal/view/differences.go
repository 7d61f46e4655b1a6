package view

import (
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/text"
)

// Differences lists the cells that two frames show differently, row by row.
func Differences(scene *frame.Scene, right, wrong *frame.Frame) []grid.Point {
	if right.Rows != wrong.Rows || right.Columns != wrong.Columns {
		return []grid.Point{{}}
	}
	differs, routes := make([]bool, right.Rows*right.Columns), routesCount(scene, right, wrong)
	for i, layer := range drawn(scene) {
		if layer.Role != frame.Arrival && slices.Equal(right.Layers[i], wrong.Layers[i]) || layer.Role == frame.Piece && !routes {
			continue
		}
		for cell := range differs {
			differs[cell] = differs[cell] || !slices.Equal(valuesAt(scene, right, i, cell), valuesAt(scene, wrong, i, cell))
		}
	}
	for order := 0; routes && order < min(len(right.Path), len(wrong.Path)); order++ {
		if a, b := right.Path[order], wrong.Path[order]; a != b {
			differs[a.Index(right.Columns)], differs[b.Index(right.Columns)] = true, true
			break // where the routes fork
		}
	}
	var cells []grid.Point
	for cell, differs := range differs {
		if differs {
			cells = append(cells, grid.PointAt(cell, right.Columns))
		}
	}
	return cells
}

// routesCount reports whether it means something that two routes differ. It does not if one frame
// has no route, or if both are fastest routes through the same arrival times.
func routesCount(scene *frame.Scene, right, wrong *frame.Frame) bool {
	if right.Survey || wrong.Survey {
		return false
	}
	for i, layer := range drawn(scene) {
		if layer.Role == frame.Arrival {
			return !slices.Equal(right.Layers[i], wrong.Layers[i])
		}
	}
	return true
}

// DifferenceLines says in words how the first few differing cells differ.
func DifferenceLines(scene *frame.Scene, right, wrong *frame.Frame, style Style) []string {
	var lines []string
	for _, difference := range differencesInWords(scene, right, wrong) {
		lines = append(lines, style.item(difference)...)
	}
	return lines
}

func differencesInWords(scene *frame.Scene, right, wrong *frame.Frame) []text.Message {
	const mostTold = 4
	var lines []text.Message
	cells := Differences(scene, right, wrong)
	for _, point := range cells[:min(len(cells), mostTold)] {
		var changes []text.Message
		for i, layer := range drawn(scene) {
			a, b := valuesAt(scene, right, i, point.Index(right.Columns)), valuesAt(scene, wrong, i, point.Index(wrong.Columns))
			if !slices.Equal(a, b) && (layer.Role != frame.Piece || routesCount(scene, right, wrong)) {
				changes = append(changes, msgChange.With("layer", layer.Name, "right", describe(scene, layer, a), "wrong", describe(scene, layer, b)))
			}
		}
		if changes == nil {
			changes = append(changes, msgRoutesFork.With())
		}
		lines = append(lines, msgCellChanges.With("cell", point.Label(scene.Origin), "changes", changes))
	}
	if len(cells) > mostTold {
		lines = append(lines, msgMoreCells.With("count", len(cells)-mostTold))
	}
	return lines
}

var (
	msgCellChanges = text.Entry{EN: "{cell}: {changes}", KO: "{cell}: {changes}"}
	msgChange      = text.Entry{EN: "{layer} {right} (misread: {wrong})", KO: "{layer} {right} (오해하면 {wrong})"}
	msgRoutesFork  = text.Entry{EN: "the routes fork here", KO: "여기서 경로가 갈립니다"}
	msgMoreCells   = text.Entry{EN: "and {count} more {count:cell|cells}", KO: "그 밖에 {count}칸"}
)
