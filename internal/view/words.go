package view

import (
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
)

// Legend explains the signs on a Board.
func Legend(scene *frame.Scene, style Style) []string {
	var lines []string
	for _, key := range legendKeys(scene) {
		worded, last := style.word(key), len(lines)-1
		if last >= 0 && terminal.Width(lines[last]+"   "+worded) <= style.columns() {
			lines[last] += "   " + worded
		} else {
			lines = append(lines, worded)
		}
	}
	for i, line := range lines {
		lines[i] = style.dim(line)
	}
	return lines
}

func legendKeys(scene *frame.Scene) []text.Message {
	var keys []text.Message
	add := func(sample string, meaning any) {
		keys = append(keys, legendKey.With("sample", sample, "meaning", meaning))
	}
	var before *frame.Layer
	for _, layer := range drawn(scene) {
		switch follows := func(role frame.Role) bool { return before != nil && before.Role == role }; {
		case layer.Role == frame.Ground:
			for _, tile := range layer.Tiles {
				add(tile.Symbol, tile.Name)
			}
		case layer.Role == frame.Facing && follows(frame.Piece):
			keys[len(keys)-1] = legendKey.With("sample", sign(before, 2)+arrow(scene, 1), "meaning", legendPair.With("first", before.Name, "second", layer.Name))
		case layer.Role == frame.Facing:
			add(arrow(scene, 1), layer.Name)
		case layer.Role == frame.Timer && follows(frame.Owner):
			keys[len(keys)-1] = legendKey.With("sample", "2:4", "meaning", legendPair.With("first", before.Name, "second", layer.Name))
		case layer.Role == frame.Timer:
			add("~2", legendTimer.With("name", layer.Name))
		case layer.Role == frame.Owner:
			add("2:", layer.Name)
		case layer.Role == frame.Crowd:
			add(arrow(scene, 1)+"2", legendCrowd.With("name", layer.Name))
			add("=5", legendTotal)
		case layer.Role == frame.Count:
			add(countPrefix(scene, layer)+"5", layer.Name)
		default:
			add(sign(layer, 2), layer.Name)
		}
		before = layer
	}
	if scene.Path.EN != "" {
		add("*", scene.Path)
	}
	return keys
}

// Events tells what happened in a frame. Of a great many routine events it tells the first few.
func Events(f *frame.Frame, style Style) []string {
	const mostRoutine = 12
	return eventLines(f.Events, style, mostRoutine)
}

func eventLines(events []frame.Event, style Style, mostRoutine int) []string {
	var lines []string
	routine := 0
	for _, event := range events {
		if event.Notable {
			for _, line := range style.item(event.Text) {
				lines = append(lines, style.Screen.Paint(terminal.Bold, line))
			}
		} else if routine++; routine <= mostRoutine {
			lines = append(lines, style.item(event.Text)...)
		}
	}
	if routine > mostRoutine {
		lines = append(lines, style.dim(strings.Join(style.item(msgMoreEvents.With("count", routine-mostRoutine)), " ")))
	}
	return lines
}

var (
	legendKey   = text.Entry{EN: "{sample} {meaning}", KO: "{sample} {meaning}"}
	legendPair  = text.Entry{EN: "{first} and {second}", KO: "{first}{과/와} {second}"}
	legendTimer = text.Entry{EN: "{name} and its time left", KO: "{name}{과/와} 남은 시간"}
	legendCrowd = text.Entry{EN: "{name} by direction", KO: "방향별 {name} 수"}
	legendTotal = text.Entry{EN: "their total", KO: "칸의 합계"}

	msgMoreEvents = text.Entry{
		EN: "and {count} more routine {count:event|events}; trace --step tells all",
		KO: "그 밖에 {count}건 (trace --step으로 모두 볼 수 있습니다)",
	}
)
