package view

import (
	"html"
	"strings"

	"sangeo/internal/frame"
)

// A sample is one item of a drawn legend: a cell's markup, and what it means.
type sample struct {
	markup  string
	meaning any
}

// samples draws the legend. Its shapes are bolder than a board's, since they are shown small.
func (r *Run) samples() []sample {
	var samples []sample
	add := func(meaning any, markup ...string) {
		drawing := strings.ReplaceAll(strings.Join(markup, ""), "{size}", "46")
		samples = append(samples, sample{square("cell", "") + drawing, meaning})
	}
	note := func(label string) string { return number("note end", 40, 22, label) }
	owned := false
	for _, layer := range drawn(r.scene) {
		label := html.EscapeString(sign(layer, 1))
		switch layer.Role {
		case frame.Ground:
			for i, markup := range tileMarkup(layer.Tiles) {
				add(layer.Tiles[i].Name, markup)
			}
		case frame.Piece:
			add(layer.Name, `<circle class="body `, pieceHue(layer), `" r="36"/>`, number("on-body", 0, 0, label))
		case frame.Facing:
			add(layer.Name, `<path class="nose" d="M46 0 10-24V24Z"/><circle class="body h0" cx="-8" r="29"/>`)
		case frame.Mark:
			add(layer.Name, `<circle class="target" r="37"/>`, number("on-target", 0, 0, label))
		case frame.Owner:
			add(layer.Name, square("tint h0", ` opacity=".4"`), number("owner", 0, 0, "1"))
			owned = true
		case frame.Timer:
			if owned {
				add(layer.Name, square("tint h0", ` opacity=".4"`), note("3"))
			} else {
				add(legendTimer.With("name", layer.Name), square("tint trail", ` opacity=".4"`), `<path class="waves" d="`+waves+`"/>`, note("2"))
			}
			owned = false
		case frame.Count:
			add(layer.Name, square("tint h0", ` opacity=".3"`), number("count", 0, 0, html.EscapeString(countPrefix(r.scene, layer))+"5"))
		case frame.Arrival:
			add(layer.Name, square("reached", ""), note("3"))
		case frame.Crowd:
			add(legendCrowd.With("name", layer.Name), `<path class="crowd" transform="translate(-8) scale(3)" d="`+droplet+`"/>`, number("on-crowd", -8, 0, "2"))
			add(legendTotal, number("total", 0, 0, "Σ"))
		}
	}
	if r.scene.Path.EN != "" {
		add(r.scene.Path, `<path class="route" transform="scale(2)" d="M-18 0H18M8-9 18 0 8 9"/>`)
	}
	if r.parting != nil {
		add(legendDiffers, differsMarkup)
	}
	return samples
}

// pieceHue sets a piece that has a symbol apart from numbered ones and from a crowd.
func pieceHue(layer *frame.Layer) string {
	if layer.Symbol != "" {
		return "h5"
	}
	return "h0"
}
