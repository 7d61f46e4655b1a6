package view

import (
	"strconv"

	"sangeo/internal/frame"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
)

var trailNeeds = needs{secondLine: true, middle: true, leastCell: 29, mostCell: 130}

type owner struct{ Plain }

func (o *owner) needs() needs { return trailNeeds }

func (o *owner) write(c *cellText, values []int) {
	c.trailColour = pieceColour(values[0])
	c.extendTrail(c.paint(c.trailColour, strconv.Itoa(values[0])+":"))
}

func (o *owner) addKeys(keys []text.Message) []text.Message { return append(keys, key("2:", o.Name)) }

func (o *owner) addStamps(d *designer) {
	d.add(depthTint, square("tint {hue}", ` opacity=".1"`))
	s := d.add(depthMark, number("owner", 0, -6, "{n}"))
	s.Unless, s.size, s.room = d.piece, 34, 100
}

func (o *owner) samples() []sample {
	return []sample{{o.Name, square("tint h0", ` opacity=".4"`) + number("owner", 0, 0, "1")}}
}

// A timer takes the colour of an owner just before it. Without one it is drawn as waves.
type timer struct{ Plain }

const waves = `<path class="waves" d="M-36-15q9-8 18 0t18 0 18 0 18 0M-36 15q9-8 18 0t18 0 18 0 18 0"/>`

func (t *timer) needs() needs { return trailNeeds }

func (t *timer) write(c *cellText, values []int) {
	if c.trailColour == "" {
		c.extendTrail(c.paint(terminal.Caution, "~"+strconv.Itoa(values[0])))
	} else {
		c.trail += c.paint(c.trailColour, strconv.Itoa(values[0]))
	}
	c.trailColour = ""
}

func (t *timer) addKeys(keys []text.Message) []text.Message {
	if t.follows(frame.Owner) {
		return t.pairKey(keys, "2:4")
	}
	return append(keys, key("~2", legendTimer.With("name", t.Name)))
}

func (t *timer) addStamps(d *designer) {
	if t.follows(frame.Owner) {
		d.add(depthTint, square("tint {tint}", ` opacity="{fade}"`)).Tint = d.layer - 1
	} else {
		d.add(depthTint, square("tint trail", ` opacity="{fade}"`)+waves)
	}
	d.addNote("{n}")
}

func (t *timer) samples() []sample {
	if t.follows(frame.Owner) {
		return []sample{{t.Name, square("tint h0", ` opacity=".4"`) + sampleNote("3")}}
	}
	return []sample{{legendTimer.With("name", t.Name), square("tint trail", ` opacity=".4"`) + waves + sampleNote("2")}}
}

var legendTimer = text.Entry{EN: "{name} and its time left", KO: "{name}{과/와} 남은 시간"}
