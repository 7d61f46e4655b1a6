package view

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/text"
)

// drawn yields the layers that views show, each with its index in a frame.
func drawn(scene *frame.Scene) iter.Seq2[int, *frame.Layer] {
	return func(yield func(int, *frame.Layer) bool) {
		for i := range scene.Layers {
			if !scene.Layers[i].Hidden && !yield(i, &scene.Layers[i]) {
				return
			}
		}
	}
}

func hasRole(scene *frame.Scene, role frame.Role) bool {
	return slices.ContainsFunc(scene.Layers, func(layer frame.Layer) bool { return layer.Role == role && !layer.Hidden })
}

// valuesAt returns what a layer shows in a cell: one value, or a crowd's one for each direction.
func valuesAt(scene *frame.Scene, f *frame.Frame, layer, cell int) []int {
	values := f.Layers[layer]
	switch role := scene.Layers[layer].Role; {
	case role == frame.Crowd:
		ways := len(scene.Directions)
		return values[cell*ways : (cell+1)*ways]
	case role == frame.Arrival && values[cell] > f.Step:
		return []int{frame.NotReached}
	}
	return values[cell : cell+1]
}

// shownValues returns a whole layer as it is shown.
func shownValues(scene *frame.Scene, f *frame.Frame, layer int) []int {
	if scene.Layers[layer].Role != frame.Arrival {
		return f.Layers[layer]
	}
	values := make([]int, f.Rows*f.Columns)
	for cell := range values {
		values[cell] = valuesAt(scene, f, layer, cell)[0]
	}
	return values
}

func isEmpty(layer *frame.Layer, values []int) bool {
	switch layer.Role {
	case frame.Ground:
		return false
	case frame.Arrival:
		return values[0] == frame.NotReached
	}
	return !slices.ContainsFunc(values, func(value int) bool { return value != 0 })
}

// sign is what stands for a piece or a mark.
func sign(layer *frame.Layer, value int) string {
	if layer.Symbol != "" {
		return layer.Symbol
	}
	return strconv.Itoa(value)
}

// groups writes a crowd as an arrow and a count for each direction that it holds.
func groups(scene *frame.Scene, counts []int) []string {
	var written []string
	for way, count := range counts {
		if count != 0 {
			written = append(written, arrow(scene, way+1)+strconv.Itoa(count))
		}
	}
	return written
}

func sum(values []int) (total int) {
	for _, value := range values {
		total += value
	}
	return total
}

// describe puts a layer's values in one cell into words.
func describe(scene *frame.Scene, layer *frame.Layer, values []int) any {
	switch {
	case isEmpty(layer, values):
		return wordNone
	case layer.Role == frame.Ground:
		return layer.Tiles[values[0]].Name
	case layer.Role == frame.Facing:
		return arrow(scene, values[0])
	case layer.Role == frame.Crowd:
		return strings.Join(groups(scene, values), " ")
	case layer.Symbol != "" && (layer.Role == frame.Piece || layer.Role == frame.Mark):
		return wordHere
	}
	return values[0]
}

// Title names a frame's step, and its phase where a step shows several.
func Title(scene *frame.Scene, f *frame.Frame) text.Message {
	shown := 0
	for _, phase := range scene.Phases {
		if !phase.Hidden {
			shown++
		}
	}
	switch {
	case f.Step == 0:
		return titleStart.With()
	case shown == 1 && !scene.Phases[f.Phase].Hidden:
		return scene.Step.With("step", f.Step)
	}
	return titlePhase.With("step", scene.Step.With("step", f.Step), "phase", scene.Phases[f.Phase].Name)
}

var (
	wordNone   = text.Entry{EN: "none", KO: "없음"}
	wordHere   = text.Entry{EN: "here", KO: "있음"}
	titleStart = text.Entry{EN: "the start", KO: "처음 상태"}
	titlePhase = text.Entry{EN: "{step} ({phase})", KO: "{step} ({phase})"}
)
