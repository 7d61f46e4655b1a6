package replay

import (
	"encoding/binary"
	"slices"
	"strconv"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/text"
	"sangeo/internal/view"
	"sangeo/internal/view/playback"
)

// A filmWriter turns moments into those of a film, and gathers what they share.
type filmWriter struct {
	film
	run      *playback.Run
	language text.Language
	shared   int // about how many bytes the film has gathered

	events     map[string]int // where each is in the film
	backdrops  map[[4]int]int
	lastFrames [2]*frame.Frame
	lastLayers [2][][]int
	key        []byte // room for a list of values
}

func newFilmWriter(r *playback.Run, language text.Language) *filmWriter {
	w := &filmWriter{run: r, language: language, events: map[string]int{}, backdrops: map[[4]int]int{}}
	w.film = film{
		Origin: r.Scene.Origin, Titles: []string{r.SideTitle(0).In(language), r.SideTitle(1).In(language)}, Recorded: r.Recording != nil,
		Differs: view.DiffersMarkup, Labels: scriptLabels(language), Parting: view.None,
	}
	w.LeastCell, w.MostCell = r.Scene.CellPixels()
	for _, layer := range r.Scene.Roles {
		added := filmLayer{Name: layer.Common().Name.In(language), Empty: layer.Common().Blank(), Words: map[int]string{}, role: layer, known: map[int]bool{}}
		if view.IsList(layer) {
			added.Empty, added.lists = 0, map[string]int{}
		}
		w.Layers = append(w.Layers, added)
	}
	for _, s := range r.Painter().Stamps {
		added := filmStamp{s, map[int]string{}, map[int]string{}}
		if s.Tint != view.None {
			added.Tints[w.Layers[s.Tint].Empty] = view.HueClass(1)
		}
		w.Stamps = append(w.Stamps, added)
	}
	return w
}

func (w *filmWriter) moment(index int, m playback.Moment) filmMoment {
	r := w.run
	added := filmMoment{
		Time: r.Time(m), Title: r.Scene.Title(m.Now()).In(w.language), Ended: m.Ended(),
		Parted: r.Parting != nil && index >= r.PartsAt, Differs: pairs(m.Marked(r.Scene)),
	}
	if r.Parting != nil && index == r.PartsAt {
		added.Remark = playback.LabelParting.In(w.language)
	} else if r.Straying != nil && index == r.Straying.Index {
		added.Remark = labelStraying.With("piece", r.Straying.Piece.Name).In(w.language)
	}
	for side, f := range m.Frames() {
		if added.Frames = append(added.Frames, nil); f != w.lastFrames[side] {
			added.Frames[side], w.lastFrames[side] = w.frame(side, f), f
		}
	}
	return added
}

func (w *filmWriter) frame(side int, f *frame.Frame) *filmFrame {
	const mostRoutine = 500
	s := w.run.Scene
	added := &filmFrame{Backdrop: w.backdrop(f), Events: []int{}, Unknown: []int{}, Captions: text.All(s.Captions(f), w.language)}
	added.Under, added.Over = s.Overlay(f)
	told, untold := view.FirstEvents(f.Events, mostRoutine)
	if untold != nil {
		told = append(told, frame.Event{Text: *untold})
	}
	for _, event := range told {
		added.Events = append(added.Events, w.event(event))
	}
	layers, before := make([][]int, len(s.Roles)), w.lastLayers[side]
	for i, valuesAt := range s.Read(f) {
		if !f.Knows(s.Roles[i].Common().Index) {
			added.Unknown = append(added.Unknown, i)
		}
		layers[i] = make([]int, f.Rows*f.Columns)
		for cell := range layers[i] {
			layers[i][cell] = w.number(i, valuesAt(cell))
		}
		changes := slices.Clone(layers[i])
		for cell := 0; before != nil && cell < min(len(changes), len(before[i])); cell++ {
			changes[cell] -= before[i][cell]
		}
		added.Layers = append(added.Layers, changes)
	}
	w.lastLayers[side] = layers
	return added
}

// number stands for a cell's values. The film gains the words and drawings of values that are new.
func (w *filmWriter) number(index int, values []int) int {
	layer := w.Layers[index]
	if layer.role.IsEmpty(values) {
		return layer.Empty
	}
	number := values[0]
	if layer.lists != nil {
		w.key = w.key[:0]
		for _, value := range values {
			w.key = binary.AppendVarint(w.key, int64(value))
		}
		if number = layer.lists[string(w.key)]; number != 0 {
			return number
		}
		number = len(layer.lists) + 1
		layer.lists[string(w.key)] = number
	}
	if layer.known[number] {
		return number
	}
	layer.known[number] = true
	words := view.Detail(layer.role, values)
	if _, isNumber := words.(int); !isNumber {
		layer.Words[number] = text.Word(words, w.language)
	}
	for _, s := range w.Stamps {
		if s.Layer == index {
			s.Drawings[number] = s.Draw(values)
			w.shared += len(s.Drawings[number]) + len(layer.Words[number])
		}
		if s.Tint == index {
			s.Tints[number] = view.HueClass(values[0])
		}
	}
	return number
}

func (w *filmWriter) event(event frame.Event) int {
	worded := filmEvent{event.Text.In(w.language), event.Notable, pairs(event.Cells)}
	key := worded.Text + strconv.FormatBool(worded.Notable)
	for _, cell := range worded.Cells {
		key += " " + strconv.Itoa(cell[0]) + "," + strconv.Itoa(cell[1])
	}
	if _, known := w.events[key]; !known {
		w.events[key], w.Events, w.shared = len(w.Events), append(w.Events, worded), w.shared+len(key)
	}
	return w.events[key]
}

func (w *filmWriter) backdrop(f *frame.Frame) int {
	key := [4]int{f.Window.Corner.Row, f.Window.Corner.Column, f.Rows, f.Columns}
	if _, known := w.backdrops[key]; !known {
		added := w.run.Scene.Backdrop(f)
		w.backdrops[key], w.Backdrops, w.shared = len(w.Backdrops), append(w.Backdrops, added), w.shared+len(added.Markup)
	}
	return w.backdrops[key]
}

func pairs(cells []grid.Point) [][2]int {
	written := make([][2]int, len(cells))
	for i, cell := range cells {
		written[i] = [2]int{cell.Row, cell.Column}
	}
	return written
}
