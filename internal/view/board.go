package view

import (
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/terminal"
)

// Board draws one frame with the statement's coordinates. Marked cells stand in brackets.
//
// The grid is ASCII in every style: Korean consoles disagree on the width of box-drawing characters.
func Board(scene *frame.Scene, f *frame.Frame, style Style, marked ...frame.Point) []string {
	cells, onPath := make([][]string, f.Rows*f.Columns), pathSigns(scene, f)
	width := len(strconv.Itoa(f.Columns - 1 + scene.Origin))
	for cell := range cells {
		cells[cell] = cellLines(scene, f, cell, onPath[cell], style)
		for _, line := range cells[cell] {
			width = max(width, terminal.Width(line))
		}
	}
	g := grid{
		style: style, origin: scene.Origin, columns: f.Columns, width: max(width, 3),
		margin: len(strconv.Itoa(f.Rows-1+scene.Origin)) + 1, ruled: isTall(scene), marked: make([]bool, len(cells)),
	}
	for _, point := range marked {
		if point.Inside(f.Rows, f.Columns) {
			g.marked[point.Index(f.Columns)] = true
		}
	}
	return g.draw(cells)
}

// isTall reports whether a scene's cells take several lines, and so need rules between them.
func isTall(scene *frame.Scene) bool { return hasTrail(scene) || hasRole(scene, frame.Crowd) }

func hasTrail(scene *frame.Scene) bool {
	return hasRole(scene, frame.Owner) || hasRole(scene, frame.Timer)
}

// A grid lays out cells that are already worded.
type grid struct {
	style           Style
	origin, columns int
	width, margin   int // of a cell's content, and of the row numbers
	ruled           bool
	marked          []bool
}

func (g grid) draw(cells [][]string) []string {
	lines := []string{g.heading(), g.rule()}
	for first := 0; first < len(cells); first += g.columns {
		row := cells[first : first+g.columns]
		height := len(slices.MaxFunc(row, func(a, b []string) int { return len(a) - len(b) }))
		for line := range height {
			lines = append(lines, g.line(row, first, line))
		}
		if g.ruled || first+g.columns == len(cells) {
			lines = append(lines, g.rule())
		}
	}
	return lines
}

func (g grid) heading() string {
	line, pitch := strings.Repeat(" ", g.margin+2), g.width+2
	if g.ruled {
		pitch++
	}
	for column := range g.columns {
		line += terminal.Pad(strconv.Itoa(column+g.origin), pitch)
	}
	return g.style.dim(strings.TrimRight(line, " "))
}

func (g grid) rule() string {
	dashes := strings.Repeat("-", g.width+2)
	line := strings.Repeat(dashes, g.columns) + "+"
	if g.ruled {
		line = strings.Repeat(dashes+"+", g.columns)
	}
	return g.style.dim(strings.Repeat(" ", g.margin) + "+" + line)
}

func (g grid) line(row [][]string, first, line int) string {
	var out strings.Builder
	label := ""
	if line == 0 {
		label = strconv.Itoa(first/g.columns+g.origin) + " "
	}
	out.WriteString(g.style.dim(strings.Repeat(" ", g.margin-len(label)) + label + "|"))
	for column, cell := range row {
		content, before, after := "", " ", " "
		if line < len(cell) {
			content = cell[line]
		}
		if g.marked[first+column] {
			before, after = g.style.Screen.Paint(markStyle, "["), g.style.Screen.Paint(markStyle, "]")
		}
		out.WriteString(before + terminal.Pad(content, g.width) + after)
		if g.ruled || column == len(row)-1 {
			out.WriteString(g.style.dim("|"))
		}
	}
	return out.String()
}

const markStyle terminal.Style = "1;7;33"
