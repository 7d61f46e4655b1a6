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
	Values        []namedJSON `json:"values,omitempty"`
	Markers       []namedJSON `json:"markers,omitempty"`
}

type timeJSON struct {
	Step  int    `json:"step"`
	Phase string `json:"phase"`
}

type pointJSON struct {
	Row    int `json:"row"`
	Column int `json:"column"`
}

type namedJSON struct {
	ID   string `json:"id"`
	Role string `json:"role,omitempty"`
	Name string `json:"name"`
}

type layerJSON struct {
	namedJSON
	Tiles      []string    `json:"tiles,omitempty"`
	TileValues []int       `json:"tile_values,omitempty"`
	Empty      int         `json:"empty,omitempty"`
	Fields     []namedJSON `json:"fields,omitempty"`
}

type stateJSON struct {
	Ended    bool           `json:"ended,omitempty"`
	Corner   *pointJSON     `json:"corner,omitempty"`
	Layers   map[string]any `json:"layers"`
	Values   map[string]int `json:"values,omitempty"`
	Order    []pointJSON    `json:"order,omitempty"`
	Path     []pointJSON    `json:"path"`
	Markings []markingJSON  `json:"markings,omitempty"`
	Events   []eventJSON    `json:"events"`
}

type markingJSON struct {
	Marker string      `json:"marker"`
	Cells  []pointJSON `json:"cells"`
	Label  string      `json:"label,omitempty"`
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
	Misread  *stateJSON  `json:"misread,omitempty"`
	Recorded *stateJSON  `json:"recorded,omitempty"`
	Differs  []pointJSON `json:"differs,omitempty"`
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
			if second := new(r.stateJSON(m.wrong, m.wrongEnded, style)); r.recording != nil {
				record.Recorded = second
			} else {
				record.Misread = second
			}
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
	for _, on := range r.reading {
		head.Misreadings = append(head.Misreadings, on.Name())
	}
	if len(r.reading) > 0 && !r.outputs.wrong.NoEvidence {
		head.MisreadOutput = &r.outputs.wrong.Output
	}
	if r.parting != nil {
		head.Parting = new(r.timeJSON(r.parting.now()))
	}
	for _, layer := range r.scene.layers {
		head.Layers = append(head.Layers, describeLayer(layer.common().Layer, style))
	}
	for _, value := range r.scene.Values {
		head.Values = append(head.Values, namedJSON{ID: value.ID, Name: style.word(value.Name)})
	}
	for _, marker := range r.scene.Markers {
		head.Markers = append(head.Markers, namedJSON{marker.ID, marker.Shape.String(), style.word(marker.Name)})
	}
	return head
}

func describeLayer(layer *frame.Layer, style Style) layerJSON {
	described := layerJSON{namedJSON: namedJSON{layer.ID, layer.Role.String(), style.word(layer.Name)}, Empty: layer.Empty}
	for _, tile := range layer.Tiles {
		if described.Tiles = append(described.Tiles, style.word(tile.Name)); layer.Role != frame.Ground {
			described.TileValues = append(described.TileValues, tile.Value)
		}
	}
	for _, field := range layer.Fields {
		described.Fields = append(described.Fields, namedJSON{field.ID, field.Role.String(), style.word(field.Name)})
	}
	return described
}

func (r *Run) timeJSON(f *frame.Frame) timeJSON { return timeJSON{f.Step, r.scene.Phases[f.Phase].ID} }

func (r *Run) stateJSON(f *frame.Frame, ended bool, style Style) stateJSON {
	origin := r.scene.Origin
	state := stateJSON{
		Ended: ended, Layers: map[string]any{}, Values: map[string]int{},
		Order: pointsJSON(f.Order, origin), Path: pointsJSON(f.Path, origin), Events: []eventJSON{},
	}
	if f.Window != (frame.Window{}) {
		state.Corner = &pointJSON{f.Window.Corner.Row + origin, f.Window.Corner.Column + origin}
	}
	for _, layer := range r.scene.layers {
		if f.Knows(layer.common().index) {
			state.Layers[layer.common().ID] = layer.json(f)
		}
	}
	for i, value := range f.Values {
		state.Values[r.scene.Values[i].ID] = value
	}
	for _, marking := range f.Markings {
		state.Markings = append(state.Markings, markingJSON{r.scene.Markers[marking.Marker].ID, pointsJSON(marking.Cells, origin), marking.Label})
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
