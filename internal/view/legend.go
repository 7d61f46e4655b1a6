package view

import (
	"cmp"
	"slices"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
)

// Legend explains the signs on the Boards of some frames.
func Legend(of *frame.Scene, frames []*frame.Frame, style Style) []string {
	return NewScene(of).shownIn(frames).Legend(style, false)
}

// shownIn leaves out the path and the markers that none of some frames has. It serves only a legend.
func (s *Scene) shownIn(frames []*frame.Frame) *Scene {
	shown := *s.Scene
	shown.Markers = nil
	for i, marker := range s.Markers {
		if slices.ContainsFunc(frames, func(f *frame.Frame) bool {
			return slices.ContainsFunc(f.Markings, func(m frame.Marking) bool { return m.Marker == i })
		}) {
			shown.Markers = append(shown.Markers, marker)
		}
	}
	if !slices.ContainsFunc(frames, func(f *frame.Frame) bool { return len(f.Path) > 1 }) {
		shown.Path = text.Entry{}
	}
	return NewScene(&shown)
}

// Legend explains the signs of a text board, and if it marks any cells, the mark.
func (s *Scene) Legend(style Style, marks bool) []string {
	var lines []string
	for _, key := range s.keys() {
		worded, last := style.Word(key), len(lines)-1
		if last >= 0 && terminal.Width(lines[last]+"   "+worded) <= style.columns() {
			lines[last] += "   " + worded
		} else {
			lines = append(lines, worded)
		}
	}
	if marks {
		lines = append(lines, style.Word(key("[ ]", legendDiffers)))
	}
	for i, line := range lines {
		lines[i] = style.Dim(line)
	}
	return lines
}

func key(sample string, meaning any) text.Message {
	return legendKey.With("sample", sample, "meaning", meaning)
}

func (s *Scene) keys() (keys []text.Message) {
	for _, layer := range s.Roles {
		keys = layer.addKeys(keys)
	}
	if s.Path.EN != "" {
		keys = append(keys, key("*", s.Path))
	}
	if s.Order.EN != "" {
		keys = append(keys, key("→", s.Order))
	}
	for _, marker := range s.Markers {
		keys = append(keys, key(cmp.Or(shapes[marker.Shape].sign, "· n"), marker.Name))
	}
	return keys
}

// A sample is one item of a drawn legend. Its shapes are bolder than a board's, since they are shown small.
type sample struct {
	meaning any
	markup  string
}

func sampleNote(label string) string { return number("note end", 40, 22, label) }

// A Sign is one entry of a drawn legend.
type Sign struct {
	SVG     string `json:"svg"`
	Meaning string `json:"meaning"`
}

// Signs is Legend for a drawn board.
func (s *Scene) Signs(language text.Language, marks bool) (signs []Sign) {
	var samples []sample
	for _, layer := range s.Roles {
		samples = append(samples, layer.samples()...)
	}
	if s.Path.EN != "" {
		samples = append(samples, sample{s.Path, routeSample})
	}
	if s.Order.EN != "" {
		samples = append(samples, sample{s.Order, orderSample})
	}
	for _, marker := range s.Markers {
		samples = append(samples, sample{marker.Name, cmp.Or(shapes[marker.Shape].sample, labelMarkup("n"))})
	}
	if marks {
		samples = append(samples, sample{legendDiffers, DiffersMarkup})
	}
	for _, one := range samples {
		signs = append(signs, Sign{svg("-52 -52 104 104", square("cell", "")+strings.ReplaceAll(one.markup, "{size}", "46")), text.Word(one.meaning, language)})
	}
	return signs
}

var (
	legendKey     = text.Entry{EN: "{sample} {meaning}", KO: "{sample} {meaning}"}
	legendDiffers = text.Entry{EN: "the runs differ here", KO: "서로 다른 칸"}
	legendPair    = text.Entry{EN: "{first} and {second}", KO: "{first}{과/와} {second}"}
)
