package view

import (
	"cmp"
	"strconv"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/terminal"
)

// A wordedFrame has the lines of each cell.
type wordedFrame struct {
	*frame.Frame
	cells [][]string
	notes []note
}

// A textGrid paints worded frames as text, all with cells of one size.
type textGrid struct {
	wordedFrame
	style  Style
	origin int
	marked map[grid.Point]bool
	ruled  bool // with a line around each cell
	// bare has no border, and each column only as wide as it needs. It marks cells with stars, since
	// they may hold brackets.
	bare bool

	margin          int         // of the row numbers
	widths, heights map[int]int // of each column's content, and of each row
}

func (g textGrid) paint(frames []wordedFrame) [][]string {
	g.widths, g.heights = map[int]int{}, map[int]int{}
	widest := 3
	for _, f := range frames {
		g.margin = max(g.margin, len(strconv.Itoa(f.Cell(len(f.cells)-1).Row+g.origin))+1)
		for cell, lines := range f.cells {
			row, column := cell/f.Columns, cell%f.Columns
			width := len(strconv.Itoa(f.Cell(cell).Column + g.origin))
			for _, line := range lines {
				width = max(width, terminal.Width(line))
			}
			g.heights[row], g.widths[column], widest = max(g.heights[row], len(lines), 1), max(g.widths[column], width), max(widest, width)
		}
	}
	for column := range g.widths {
		if !g.bare {
			g.widths[column] = widest
		}
	}
	boards := make([][]string, len(frames))
	for i, f := range frames {
		g.wordedFrame = f
		boards[i] = g.lines()
	}
	return boards
}

func (g textGrid) lines() []string {
	lines := []string{g.heading()}
	for row := range g.Rows + 1 {
		if !g.bare && (g.ruled || row == 0 || row == g.Rows) {
			lines = append(lines, g.rule())
		}
		for line := 0; row < g.Rows && line < g.heights[row]; line++ {
			lines = append(lines, g.line(row, line))
		}
	}
	return lines
}

func (g textGrid) heading() string {
	line, gap := strings.Repeat(" ", g.margin+2), 2
	if g.ruled {
		gap++
	}
	for column := range g.Columns {
		line += terminal.Pad(strconv.Itoa(g.Cell(column).Column+g.origin), g.widths[column]+gap)
	}
	return g.style.Dim(strings.TrimRight(line, " "))
}

func (g textGrid) rule() string {
	dashes := strings.Repeat("-", g.widths[0]+2)
	line := strings.Repeat(dashes, g.Columns) + "+"
	if g.ruled {
		line = strings.Repeat(dashes+"+", g.Columns)
	}
	return g.style.Dim(strings.Repeat(" ", g.margin) + "+" + line)
}

func (g textGrid) line(row, line int) string {
	var out strings.Builder
	label, paint := "", g.style.Screen.Paint
	if line == 0 {
		label = strconv.Itoa(g.Cell(row*g.Columns).Row+g.origin) + " "
	}
	out.WriteString(g.style.Dim(strings.Repeat(" ", g.margin-len(label)) + label + "|"))
	for column := range g.Columns {
		cell, content, width := row*g.Columns+column, "", g.widths[column]
		if line < len(g.cells[cell]) {
			content = g.cells[cell][line]
		}
		switch {
		case !g.marked[g.Cell(cell)]:
			out.WriteString(cmp.Or(g.notes[cell].before, " ") + terminal.Pad(content, width) + cmp.Or(g.notes[cell].after, " "))
		case g.bare:
			out.WriteString(terminal.Pad(paint(terminal.Bad, "*"+content+"*"), width+2))
		default:
			out.WriteString(paint(markStyle, "[") + terminal.Pad(content, width) + paint(markStyle, "]"))
		}
		if !g.bare && (g.ruled || column == g.Columns-1) {
			out.WriteString(g.style.Dim("|"))
		}
	}
	return out.String()
}

const markStyle terminal.Style = "1;7;33"
