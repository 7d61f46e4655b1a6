package view

import (
	"bytes"
	"encoding/json"
	"io"
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/text"
)

type traceJSON struct {
	Problem       string      `json:"problem"`
	Case          int         `json:"case"`
	Cases         int         `json:"cases"`
	Origin        int         `json:"origin"`
	LastStep      int         `json:"lastStep"`
	Output        string      `json:"output"`
	Misreadings   []string    `json:"misreadings"`
	MisreadOutput *string     `json:"misreadOutput"`
	Parting       *timeJSON   `json:"parting"`
	Warnings      []string    `json:"warnings"`
	Directions    []pointJSON `json:"directions"`
	Layers        []layerJSON `json:"layers"`
}

type timeJSON struct {
	Step  int    `json:"step"`
	Phase string `json:"phase"`
}

type pointJSON struct {
	Row    int `json:"row"`
	Column int `json:"column"`
}

type layerJSON struct {
	ID    string   `json:"id"`
	Role  string   `json:"role"`
	Name  string   `json:"name"`
	Tiles []string `json:"tiles,omitempty"`
}

type stateJSON struct {
	Ended  bool           `json:"ended,omitempty"`
	Layers map[string]any `json:"layers"`
	Path   []pointJSON    `json:"path"`
	Events []eventJSON    `json:"events"`
}

type eventJSON struct {
	Kind    string      `json:"kind"`
	Notable bool        `json:"notable"`
	Cells   []pointJSON `json:"cells"`
	Text    string      `json:"text"`
}

type frameJSON struct {
	timeJSON
	stateJSON
	Misread *stateJSON  `json:"misread,omitempty"`
	Differs []pointJSON `json:"differs,omitempty"`
}

// TraceJSON writes one step, or EveryStep, as one object. Each frame goes out as a line of its own.
func (r *Run) TraceJSON(w io.Writer, style Style, step int, warnings []text.Message) error {
	head := append(bytes.TrimSuffix(compact(r.headJSON(style, warnings)), []byte("}")), `,"frames":[`...)
	if _, err := w.Write(head); err != nil {
		return err
	}
	separator := "\n"
	for index, m := range r.selected(step) {
		record := frameJSON{timeJSON: r.timeJSON(m.now()), stateJSON: r.stateJSON(m.right, m.rightEnded, style)}
		if m.wrong != nil && index >= r.partsAt {
			record.Misread = new(r.stateJSON(m.wrong, m.wrongEnded, style))
			record.Differs = pointsJSON(m.marked(r.scene), r.scene.Origin)
		}
		if _, err := w.Write(append([]byte(separator), compact(record)...)); err != nil {
			return err
		}
		separator = ",\n"
	}
	_, err := io.WriteString(w, "\n]}\n")
	return err
}

// compact encodes this file's records, which cannot fail.
func compact(value any) []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value)
	return bytes.TrimSpace(out.Bytes())
}

func (r *Run) headJSON(style Style, warnings []text.Message) traceJSON {
	head := traceJSON{
		Problem: r.problem.ID, Case: r.Case, Cases: r.Cases, Origin: r.scene.Origin, LastStep: r.LastStep,
		Output: r.outputs.right, Misreadings: []string{}, Warnings: text.All(warnings, style.Language),
		Directions: pointsJSON(r.scene.Directions, 0),
	}
	for _, misreading := range r.misreadings() {
		head.Misreadings = append(head.Misreadings, misreading.ID)
	}
	if len(r.reading) > 0 && !r.outputs.wrong.NoEvidence {
		head.MisreadOutput = &r.outputs.wrong.Output
	}
	if r.parting != nil {
		head.Parting = new(r.timeJSON(r.parting.now()))
	}
	for _, layer := range drawn(r.scene) {
		head.Layers = append(head.Layers, describeLayer(layer, style))
	}
	return head
}

func describeLayer(layer *frame.Layer, style Style) layerJSON {
	described := layerJSON{ID: layer.ID, Role: layer.Role.String(), Name: style.word(layer.Name)}
	for _, tile := range layer.Tiles {
		described.Tiles = append(described.Tiles, style.word(tile.Name))
	}
	return described
}

func (r *Run) timeJSON(f *frame.Frame) timeJSON { return timeJSON{f.Step, r.scene.Phases[f.Phase].ID} }

func (r *Run) stateJSON(f *frame.Frame, ended bool, style Style) stateJSON {
	state := stateJSON{Ended: ended, Layers: map[string]any{}, Path: pointsJSON(f.Path, r.scene.Origin), Events: []eventJSON{}}
	for i, layer := range drawn(r.scene) {
		if values := shownValues(r.scene, f, i); layer.Role == frame.Crowd {
			state.Layers[layer.ID] = chunks(chunks(values, len(r.scene.Directions)), f.Columns)
		} else {
			state.Layers[layer.ID] = chunks(values, f.Columns)
		}
	}
	if !ended {
		for _, event := range f.Events {
			state.Events = append(state.Events, eventJSON{event.Kind, event.Notable, pointsJSON(event.Cells, r.scene.Origin), style.word(event.Text)})
		}
	}
	return state
}

func chunks[T any](values []T, size int) [][]T { return slices.Collect(slices.Chunk(values, size)) }

func pointsJSON(points []grid.Point, origin int) []pointJSON {
	written := make([]pointJSON, len(points))
	for i, point := range points {
		written[i] = pointJSON{point.Row + origin, point.Column + origin}
	}
	return written
}
