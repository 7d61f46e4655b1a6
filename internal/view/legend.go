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
	return newScene(of).shownIn(frames).legend(style)
}

// shownIn leaves out the path and the markers that none of some frames has. It serves only a legend.
func (s *scene) shownIn(frames []*frame.Frame) *scene {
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
	return newScene(&shown)
}

func (s *scene) legend(style Style) []string {
	var lines []string
	for _, key := range s.keys() {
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

func key(sample string, meaning any) text.Message {
	return legendKey.With("sample", sample, "meaning", meaning)
}

func (s *scene) keys() (keys []text.Message) {
	for _, layer := range s.layers {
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

func (s sample) onCell() string {
	return square("cell", "") + strings.ReplaceAll(s.markup, "{size}", "46")
}

func sampleNote(label string) string { return number("note end", 40, 22, label) }

func (s *scene) samples() (samples []sample) {
	for _, layer := range s.layers {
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
	return samples
}

func (r *Run) samples() []sample {
	if r.parting != nil {
		return append(r.scene.samples(), sample{legendDiffers, differsMarkup})
	}
	return r.scene.samples()
}

var (
	legendKey  = text.Entry{EN: "{sample} {meaning}", KO: "{sample} {meaning}"}
	legendPair = text.Entry{EN: "{first} and {second}", KO: "{first}{과/와} {second}"}
)
