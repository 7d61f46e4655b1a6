package view

import (
	"html"
	"slices"
	"strconv"

	"sangeo/internal/frame"
	"sangeo/internal/text"
)

type count struct{ Plain }

func (c *count) needs() needs { return needs{middle: true} }

// prefix tells a scene's counts apart by a letter, where it has several.
func (c *count) prefix() string {
	counts := slices.DeleteFunc(slices.Clone(c.scene.Roles), func(other Role) bool { return other.Common().Role != frame.Count })
	if c.Symbol != "" || len(counts) == 1 && !c.scene.has(frame.Arrival) {
		return c.Symbol
	}
	return string(rune('a' + slices.Index(counts, Role(c))))
}

func (c *count) write(cell *cellText, values []int) {
	cell.numbers = append(cell.numbers, c.prefix()+strconv.Itoa(values[0]))
}

func (c *count) addKeys(keys []text.Message) []text.Message {
	return append(keys, key(c.prefix()+"5", c.Name))
}

// addStamps fills the middle of a cell where no other layer wants it, and gives way to a piece.
func (c *count) addStamps(d *designer) {
	label := html.EscapeString(c.prefix()) + "{n}"
	d.add(depthTint, square("tint h0", ` opacity="{fade}"`))
	if slices.ContainsFunc(c.scene.Roles, func(other Role) bool { return other != Role(c) && other.needs().middle }) {
		d.addNote(label)
		return
	}
	piece := c.scene.find(frame.Piece)
	s := d.add(depthMark, number("count", 0, 0, label))
	s.Unless, s.size, s.room = piece, 40, 105
	if piece != None {
		s = d.addNote(label)
		s.Unless, s.Only = None, piece
	}
}

func (c *count) samples() []sample {
	return []sample{{c.Name, square("tint h0", ` opacity=".3"`) + number("count", 0, 0, html.EscapeString(c.prefix())+"5")}}
}

type arrival struct{ Plain }

func (a *arrival) needs() needs { return needs{middle: true} }

// read leaves out the steps that are yet to come.
func (a *arrival) read(f *frame.Frame) Cells {
	shown := a.soFar(f)
	return func(cell int) []int { return shown[cell : cell+1] }
}

func (a *arrival) soFar(f *frame.Frame) []int {
	shown := slices.Clone(f.Layers[a.Index])
	for cell, step := range shown {
		if step > f.Step {
			shown[cell] = frame.NotReached
		}
	}
	return shown
}

func (a *arrival) JSON(f *frame.Frame) any { return chunks(a.soFar(f), f.Columns) }

func (a *arrival) write(c *cellText, values []int) {
	c.numbers = append(c.numbers, c.style.Dim(strconv.Itoa(values[0])))
}

func (a *arrival) addKeys(keys []text.Message) []text.Message { return append(keys, key("2", a.Name)) }

func (a *arrival) addStamps(d *designer) {
	d.add(depthTint, square("reached", ""))
	d.addNote("{n}")
}

func (a *arrival) samples() []sample {
	return []sample{{a.Name, square("reached", "") + sampleNote("3")}}
}
