package view

import (
	"cmp"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
)

// Legend explains the signs on a Board.
func Legend(of *frame.Scene, style Style) []string {
	var lines []string
	for _, key := range newScene(of).keys() {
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

func (r *Run) samples() (samples []sample) {
	for _, layer := range r.scene.layers {
		samples = append(samples, layer.samples()...)
	}
	if r.scene.Path.EN != "" {
		samples = append(samples, sample{r.scene.Path, routeSample})
	}
	if r.scene.Order.EN != "" {
		samples = append(samples, sample{r.scene.Order, orderSample})
	}
	for _, marker := range r.scene.Markers {
		samples = append(samples, sample{marker.Name, cmp.Or(shapes[marker.Shape].sample, labelMarkup("n"))})
	}
	if r.parting != nil {
		samples = append(samples, sample{legendDiffers, differsMarkup})
	}
	return samples
}

var (
	legendKey  = text.Entry{EN: "{sample} {meaning}", KO: "{sample} {meaning}"}
	legendPair = text.Entry{EN: "{first} and {second}", KO: "{first}{과/와} {second}"}
)
