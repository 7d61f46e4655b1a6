package view

import (
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/terminal"
)

// Board draws one frame with the statement's coordinates. Marked cells stand in brackets.
//
// The grid is ASCII in every style: Korean consoles disagree on the width of box-drawing characters.
func Board(scene *frame.Scene, f *frame.Frame, style Style, marked ...grid.Point) []string {
	return Boards(scene, []*frame.Frame{f}, style, marked...)[0]
}

// Boards draws frames with cells of one size, so that their rows stay level side by side.
func Boards(scene *frame.Scene, frames []*frame.Frame, style Style, marked ...grid.Point) [][]string {
	g := textGrid{style: style, origin: scene.Origin, width: 3, heights: map[int]int{}, ruled: isTall(scene), marked: map[grid.Point]bool{}}
	for _, point := range marked {
		g.marked[point] = true
	}
	worded := make([][][]string, len(frames))
	for i, f := range frames {
		onPath := pathSigns(scene, f)
		g.margin = max(g.margin, len(strconv.Itoa(f.Rows-1+scene.Origin))+1)
		for cell := range f.Rows * f.Columns {
			lines := cellLines(scene, f, cell, onPath[cell], style)
			if style.Compact {
				lines = slices.DeleteFunc(lines, func(line string) bool { return terminal.Width(line) == 0 })
			}
			worded[i] = append(worded[i], lines)
			g.heights[cell/f.Columns] = max(g.heights[cell/f.Columns], len(lines), 1)
			for _, line := range lines {
				g.width = max(g.width, terminal.Width(line))
			}
		}
	}
	boards := make([][]string, len(frames))
	for i, f := range frames {
		g.columns = f.Columns
		boards[i] = g.draw(worded[i])
	}
	return boards
}

// isTall reports whether a scene's cells take several lines, and so need rules between them.
func isTall(scene *frame.Scene) bool { return hasTrail(scene) || hasRole(scene, frame.Crowd) }

func hasTrail(scene *frame.Scene) bool {
	return hasRole(scene, frame.Owner) || hasRole(scene, frame.Timer)
}

// A textGrid lays out cells that are already worded.
type textGrid struct {
	style           Style
	origin, columns int
	width, margin   int // of a cell's content, and of the row numbers
	ruled           bool
	heights         map[int]int // of each row, in lines
	marked          map[grid.Point]bool
}

func (g textGrid) draw(cells [][]string) []string {
	lines := []string{g.heading(), g.rule()}
	for first := 0; first < len(cells); first += g.columns {
		row := cells[first : first+g.columns]
		for line := range g.heights[first/g.columns] {
			lines = append(lines, g.line(row, first, line))
		}
		if g.ruled || first+g.columns == len(cells) {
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
	for column := range g.columns {
		line += terminal.Pad(strconv.Itoa(column+g.origin), pitch)
	}
	return g.style.dim(strings.TrimRight(line, " "))
}

func (g textGrid) rule() string {
	dashes := strings.Repeat("-", g.width+2)
	line := strings.Repeat(dashes, g.columns) + "+"
	if g.ruled {
		line = strings.Repeat(dashes+"+", g.columns)
	}
	return g.style.dim(strings.Repeat(" ", g.margin) + "+" + line)
}

func (g textGrid) line(row [][]string, first, line int) string {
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
		if g.marked[grid.Point{Row: first / g.columns, Column: column}] {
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
