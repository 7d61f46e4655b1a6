package view

import (
	"cmp"
	"fmt"
	"html"
	"strconv"

	"sangeo/internal/frame"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
)

// sign is what stands for a piece or a mark: its layer's symbol, or else its number.
func sign(layer *frame.Layer, value int) string { return cmp.Or(layer.Symbol, strconv.Itoa(value)) }

// signMarkup is sign for a stamp.
func (p *Plain) signMarkup() string { return cmp.Or(html.EscapeString(p.Symbol), "{n}") }

func (p *Plain) describeSign(values []int) any {
	if p.Symbol != "" {
		return wordHere
	}
	return values[0]
}

type piece struct{ Plain }

func (p *piece) describe(values []int) any { return p.describeSign(values) }

func (p *piece) write(c *cellText, values []int) {
	c.pieceColour = terminal.Bold + ";" + pieceColour(values[0])
	c.signs += c.paint(c.pieceColour, sign(p.Layer, values[0]))
}

func (p *piece) addKeys(keys []text.Message) []text.Message {
	return append(keys, key(sign(p.Layer, 2), p.Name))
}

// body sets a piece that has a symbol apart from numbered ones, which take the hue, and from a crowd.
func (p *piece) body(hue string, radius int, sign string) string {
	ink := "on-body"
	if p.Symbol != "" {
		hue, ink = "lone", "on-lone"
	}
	return fmt.Sprintf(`<circle class="body %s" r="%d"/>`, hue, radius) + number(ink, 0, 0, sign)
}

func (p *piece) addStamps(d *designer) {
	d.piece = d.layer
	s := d.add(depthPiece, d.scaled(p.body("{hue}", 31, p.signMarkup())))
	s.Rides, s.size, s.room = d.layer, 36, 87
}

func (p *piece) samples() []sample {
	return []sample{{p.Name, p.body("h0", 36, html.EscapeString(sign(p.Layer, 1)))}}
}

type facing struct{ Plain }

func (f *facing) describe(values []int) any { return f.scene.arrow(values[0]) }

func (f *facing) write(c *cellText, values []int) {
	c.signs += c.paint(c.pieceColour, f.scene.arrow(values[0]))
}

func (f *facing) addKeys(keys []text.Message) []text.Message {
	if f.follows(frame.Piece) {
		return f.pairKey(keys, sign(f.before, 2)+f.scene.arrow(1))
	}
	return append(keys, key(f.scene.arrow(1), f.Name))
}

func (f *facing) addStamps(d *designer) {
	d.draw(depthPointer, func(values []int) string { return d.scaled(f.scene.nose(values[0])) }).Rides = d.piece
}

func (f *facing) samples() []sample { return []sample{{f.Name, facingSample}} }

const facingSample = `<path class="nose" d="M46 0 10-24V24Z"/><circle class="body h0" cx="-8" r="29"/>`

// nose points out from under a body, in a direction counted from 1.
func (s *Scene) nose(direction int) string {
	if direction < 1 || direction > len(s.Directions) {
		return ""
	}
	return fmt.Sprintf(`<path class="nose" transform="rotate(%.0f)" d="M49 0 22-20V20Z"/>`, angle(s.Directions[direction-1]))
}

type mark struct{ Plain }

const target = `<circle class="target" r="37"/>`

func (m *mark) needs() needs              { return needs{middle: true} }
func (m *mark) describe(values []int) any { return m.describeSign(values) }

func (m *mark) write(c *cellText, values []int) {
	c.signs += c.paint(terminal.Bold+";"+terminal.Caution, sign(m.Layer, values[0]))
}

func (m *mark) addKeys(keys []text.Message) []text.Message {
	return append(keys, key(sign(m.Layer, 2), m.Name))
}

func (m *mark) addStamps(d *designer) {
	s := d.add(depthMark, target+number("on-target", 0, 0, m.signMarkup()))
	s.size, s.room = 36, 84
}

func (m *mark) samples() []sample {
	return []sample{{m.Name, target + number("on-target", 0, 0, html.EscapeString(sign(m.Layer, 1)))}}
}

type cover struct{ Plain }

const cloud = `<path class="cloud" d="M-26 30a19 19 0 0 1-6-37 21 21 0 0 1 22-20 23 23 0 0 1 40 17 20 20 0 0 1-4 40z"/>`

func (c *cover) symbol() string                { return cmp.Or(c.Symbol, "c") }
func (c *cover) describe([]int) any            { return wordHere }
func (c *cover) write(cell *cellText, _ []int) { cell.signs += cell.paint("1;36", c.symbol()) }
func (c *cover) addStamps(d *designer)         { d.add(depthCover, c.markup()) }
func (c *cover) samples() []sample             { return []sample{{c.Name, c.markup()}} }

func (c *cover) markup() string {
	if c.Symbol == "" {
		return cloud
	}
	return square("veil", "") + `<text class="note" x="-31" y="-28" font-size="30">` + html.EscapeString(c.Symbol) + `</text>`
}

func (c *cover) addKeys(keys []text.Message) []text.Message {
	return append(keys, key(c.symbol(), c.Name))
}
