package view

import (
	"cmp"
	"strconv"
	"strings"

	"sangeo/internal/grid"
	"sangeo/internal/terminal"
)

// A textGrid lays out cells that are already worded.
type textGrid struct {
	wordedFrame
	style         Style
	origin        int
	width, margin int // of a cell's content, and of the row numbers
	ruled         bool
	heights       map[int]int // of each row, in lines
	marked        map[grid.Point]bool
}

// fit makes room for a frame.
func (g *textGrid) fit(f wordedFrame) {
	last := f.Cell(len(f.cells) - 1)
	g.margin = max(g.margin, len(strconv.Itoa(last.Row+g.origin))+1)
	for cell, lines := range f.cells {
		g.heights[cell/f.Columns] = max(g.heights[cell/f.Columns], len(lines), 1)
		for _, line := range lines {
			g.width = max(g.width, terminal.Width(line))
		}
	}
}

func (g textGrid) draw() []string {
	lines := []string{g.heading(), g.rule()}
	for row := range g.Rows {
		for line := range g.heights[row] {
			lines = append(lines, g.line(row, line))
		}
		if g.ruled || row == g.Rows-1 {
			lines = append(lines, g.rule())
		}
	}
	return lines
}

func (g textGrid) heading() string {
	line, pitch := strings.Repeat(" ", g.margin+2), g.width+2
	if g.ruled {
		pitch++
	}
	for column := range g.Columns {
		line += terminal.Pad(strconv.Itoa(g.Cell(column).Column+g.origin), pitch)
	}
	return g.style.dim(strings.TrimRight(line, " "))
}

func (g textGrid) rule() string {
	dashes := strings.Repeat("-", g.width+2)
	line := strings.Repeat(dashes, g.Columns) + "+"
	if g.ruled {
		line = strings.Repeat(dashes+"+", g.Columns)
	}
	return g.style.dim(strings.Repeat(" ", g.margin) + "+" + line)
}

func (g textGrid) line(row, line int) string {
	var out strings.Builder
	label, first := "", row*g.Columns
	if line == 0 {
		label = strconv.Itoa(g.Cell(first).Row+g.origin) + " "
	}
	out.WriteString(g.style.dim(strings.Repeat(" ", g.margin-len(label)) + label + "|"))
	for cell := first; cell < first+g.Columns; cell++ {
		content, before, after := "", cmp.Or(g.notes[cell].before, " "), cmp.Or(g.notes[cell].after, " ")
		if line < len(g.cells[cell]) {
			content = g.cells[cell][line]
		}
		if g.marked[g.Cell(cell)] {
			before, after = g.style.Screen.Paint(markStyle, "["), g.style.Screen.Paint(markStyle, "]")
		}
		out.WriteString(before + terminal.Pad(content, g.width) + after)
		if g.ruled || cell == first+g.Columns-1 {
			out.WriteString(g.style.dim("|"))
		}
	}
	return out.String()
}

const markStyle terminal.Style = "1;7;33"
