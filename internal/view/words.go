package view

import (
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
)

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

// Title names a frame of the scene.
func (s *Scene) Title(f *frame.Frame) text.Message { return Title(s.Scene, f) }

// Captions stand under a board: its values, the part that it shows, and what it leaves out.
func (s *Scene) Captions(f *frame.Frame) (captions []text.Message) {
	var values, unknown []text.Message
	for i, value := range f.Values {
		values = append(values, captionValue.With("name", s.Values[i].Name, "value", value))
	}
	if values != nil {
		captions = append(captions, captionValues.With("values", values))
	}
	if f.Window != (frame.Window{}) {
		captions = append(captions, captionWindow.With("rows", f.Window.Rows, "columns", f.Window.Columns))
	}
	for _, layer := range s.Roles {
		if !f.Knows(layer.Common().Index) {
			unknown = append(unknown, layer.Common().Name.With())
		}
	}
	if unknown != nil {
		captions = append(captions, captionUnknown.With("layers", unknown))
	}
	return captions
}

// EventLines tells what happened. Of a great many routine events it tells the first few.
func EventLines(events []frame.Event, style Style, mostRoutine int) []string {
	var lines []string
	told, untold := FirstEvents(events, mostRoutine)
	for _, event := range told {
		for _, line := range style.Item(event.Text) {
			if event.Notable {
				line = style.Screen.Paint(terminal.Bold, line)
			}
			lines = append(lines, line)
		}
	}
	if untold != nil {
		lines = append(lines, style.Dim(strings.Join(style.Item(*untold), " ")))
	}
	return lines
}

// FirstEvents keeps the notable events and the first routine ones, and counts any others in words.
func FirstEvents(events []frame.Event, mostRoutine int) (told []frame.Event, untold *text.Message) {
	for _, event := range events {
		if !event.Notable {
			mostRoutine--
		}
		if event.Notable || mostRoutine >= 0 {
			told = append(told, event)
		}
	}
	if len(told) < len(events) {
		untold = new(msgMoreEvents.With("count", len(events)-len(told)))
	}
	return told, untold
}

var (
	titleStart = text.Entry{EN: "the start", KO: "처음 상태"}
	titlePhase = text.Entry{EN: "{step} ({phase})", KO: "{step} ({phase})"}

	captionValue   = text.Entry{EN: "{name}: {value}", KO: "{name}: {value}"}
	captionValues  = text.Entry{EN: "{values}", KO: "{values}"}
	captionWindow  = text.Entry{EN: "part of a {rows}×{columns} board", KO: "{rows}×{columns} 격자의 일부"}
	captionUnknown = text.Entry{EN: "not read here: {layers}", KO: "여기서 읽지 못한 값: {layers}"}

	msgMoreEvents = text.Entry{
		EN: "and {count} more routine {count:event|events}; trace --step tells all",
		KO: "그 밖에 {count}건 (trace --step으로 모두 볼 수 있습니다)",
	}
)
