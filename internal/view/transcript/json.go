package transcript

import (
	"bytes"
	"encoding/json"
	"io"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/text"
	"sangeo/internal/view"
	"sangeo/internal/view/playback"
)

type traceJSON struct {
	Problem       string         `json:"problem"`
	Case          int            `json:"case"`
	Cases         int            `json:"cases"`
	Origin        int            `json:"origin"`
	LastStep      int            `json:"lastStep"`
	Output        string         `json:"output"`
	Misreadings   []string       `json:"misreadings"`
	MisreadOutput *string        `json:"misreadOutput"`
	Parting       *playback.Time `json:"parting"`
	Warnings      []string       `json:"warnings"`
	Directions    []pointJSON    `json:"directions"`
	Layers        []layerJSON    `json:"layers"`
	Values        []namedJSON    `json:"values,omitempty"`
	Markers       []namedJSON    `json:"markers,omitempty"`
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
	playback.Time
	stateJSON
	Misread  *stateJSON  `json:"misread,omitempty"`
	Recorded *stateJSON  `json:"recorded,omitempty"`
	Differs  []pointJSON `json:"differs,omitempty"`
}

// JSON writes one step, or EveryStep, as one object. Each frame goes out as a line of its own.
func JSON(w io.Writer, r *playback.Run, style view.Style, step int, warnings []text.Message) error {
	head := append(bytes.TrimSuffix(Compact(headJSON(r, style, warnings)), []byte("}")), `,"frames":[`...)
	if _, err := w.Write(head); err != nil {
		return err
	}
	separator := "\n"
	for index, m := range r.Selected(step) {
		record := frameJSON{Time: r.Time(m), stateJSON: stateOf(r, m.Right, m.Ended()[0], style)}
		if m.Wrong != nil && index >= r.PartsAt {
			if second := new(stateOf(r, m.Wrong, m.Ended()[1], style)); r.Recording != nil {
				record.Recorded = second
			} else {
				record.Misread = second
			}
			record.Differs = pointsJSON(m.Marked(r.Scene), r.Scene.Origin)
		}
		if _, err := w.Write(append([]byte(separator), Compact(record)...)); err != nil {
			return err
		}
		separator = ",\n"
	}
	_, err := io.WriteString(w, "\n]}\n")
	return err
}

// Compact encodes plain records, which cannot fail, and leaves markup as short as it is.
func Compact(value any) []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value)
	return bytes.TrimSpace(out.Bytes())
}

func headJSON(r *playback.Run, style view.Style, warnings []text.Message) traceJSON {
	head := traceJSON{
		Problem: r.Problem.ID, Case: r.Case, Cases: r.Cases, Origin: r.Scene.Origin, LastStep: r.LastStep,
		Output: r.Outputs.Right, Misreadings: []string{}, Warnings: text.All(warnings, style.Language),
		Directions: pointsJSON(r.Scene.Directions, 0),
	}
	for _, on := range r.Reading {
		head.Misreadings = append(head.Misreadings, on.Name())
	}
	if len(r.Reading) > 0 && !r.Outputs.Wrong.NoEvidence {
		head.MisreadOutput = &r.Outputs.Wrong.Output
	}
	if r.Parting != nil {
		head.Parting = new(r.Time(*r.Parting))
	}
	for _, layer := range r.Scene.Roles {
		head.Layers = append(head.Layers, describeLayer(layer.Common().Layer, style))
	}
	for _, value := range r.Scene.Values {
		head.Values = append(head.Values, namedJSON{ID: value.ID, Name: style.Word(value.Name)})
	}
	for _, marker := range r.Scene.Markers {
		head.Markers = append(head.Markers, namedJSON{marker.ID, marker.Shape.String(), style.Word(marker.Name)})
	}
	return head
}

func describeLayer(layer *frame.Layer, style view.Style) layerJSON {
	described := layerJSON{namedJSON: namedJSON{layer.ID, layer.Role.String(), style.Word(layer.Name)}, Empty: layer.Empty}
	for _, tile := range layer.Tiles {
		if described.Tiles = append(described.Tiles, style.Word(tile.Name)); layer.Role != frame.Ground {
			described.TileValues = append(described.TileValues, tile.Value)
		}
	}
	for _, field := range layer.Fields {
		described.Fields = append(described.Fields, namedJSON{field.ID, field.Role.String(), style.Word(field.Name)})
	}
	return described
}

func stateOf(r *playback.Run, f *frame.Frame, ended bool, style view.Style) stateJSON {
	origin := r.Scene.Origin
	state := stateJSON{
		Ended: ended, Layers: map[string]any{}, Values: map[string]int{},
		Order: pointsJSON(f.Order, origin), Path: pointsJSON(f.Path, origin), Events: []eventJSON{},
	}
	if f.Window != (frame.Window{}) {
		state.Corner = &pointJSON{f.Window.Corner.Row + origin, f.Window.Corner.Column + origin}
	}
	for _, layer := range r.Scene.Roles {
		if f.Knows(layer.Common().Index) {
			state.Layers[layer.Common().ID] = layer.JSON(f)
		}
	}
	for i, value := range f.Values {
		state.Values[r.Scene.Values[i].ID] = value
	}
	for _, marking := range f.Markings {
		state.Markings = append(state.Markings, markingJSON{r.Scene.Markers[marking.Marker].ID, pointsJSON(marking.Cells, origin), marking.Label})
	}
	if !ended {
		for _, event := range f.Events {
			state.Events = append(state.Events, eventJSON{event.Kind, event.Notable, pointsJSON(event.Cells, r.Scene.Origin), style.Word(event.Text)})
		}
	}
	return state
}

func pointsJSON(points []grid.Point, origin int) []pointJSON {
	written := make([]pointJSON, len(points))
	for i, point := range points {
		written[i] = pointJSON{point.Row + origin, point.Column + origin}
	}
	return written
}
