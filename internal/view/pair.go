package view

import (
	"fmt"
	"html"
	"slices"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/terminal"
)

// A Pair is two boards of one size whose cells are plain text, such as the rules' and a program's.
type Pair struct {
	Rows, Columns int
	Origin        int // the number of the first row and column
	Headings      [2]string
	Cells         [2][]string  // row by row
	Marked        []grid.Point // from 0; of a large board, the part around the first is drawn
}

// part places at most side rows and columns around the first marked cell.
func (p Pair) part(side int) *frame.Frame {
	return new(new(frame.Scene).Crop(frame.Frame{Rows: p.Rows, Columns: p.Columns}, slices.Concat(p.Marked, []grid.Point{{}})[0], side))
}

// Text draws the boards under their headings: side by side, or one above the other on a narrow screen.
func (p Pair) Text(screen terminal.Screen) []string {
	const gap, indent = 4, 2
	part := p.part(partSide)
	worded := make([]wordedFrame, len(p.Cells))
	for side, cells := range p.Cells {
		worded[side] = wordedFrame{Frame: part, notes: make([]note, part.Rows*part.Columns)}
		for cell := range worded[side].notes {
			worded[side].cells = append(worded[side].cells, []string{terminal.Safe(cells[part.Cell(cell).Index(p.Columns)])})
		}
	}
	boards := textGrid{style: Style{Screen: screen}, origin: p.Origin, marked: cellSet(p.Marked), bare: true}.paint(worded)
	for side, heading := range p.Headings {
		boards[side] = slices.Insert(boards[side], 0, screen.Paint(terminal.Bold, terminal.Safe(heading)))
	}
	beside := terminal.Beside(gap, boards...)
	if slices.ContainsFunc(beside, func(line string) bool {
		return indent+terminal.Width(line) >= max(screen.Columns, screen.TextColumns())
	}) {
		return slices.Concat(boards[0], []string{""}, boards[1])
	}
	return beside
}

// SVG draws the boards, without their headings, for a page that has the StyleSheet. Each states the
// size at which it is legible. A marked cell's ring has the class "differs".
func (p Pair) SVG() (boards [2]string) {
	const mostSide, font, letter, leading, padding = 100, 13, 9, 15, 8 // but for the first, in pixels
	part, pixels := p.part(mostSide), 32
	var lines [2][][]string
	for side, cells := range p.Cells {
		for cell := range part.Rows * part.Columns {
			folded := foldList(cells[part.Cell(cell).Index(p.Columns)])
			for _, line := range folded {
				pixels = max(pixels, len(line)*letter+padding, len(folded)*leading+padding)
			}
			lines[side] = append(lines[side], folded)
		}
	}
	units := func(length int) int { return length * cellUnits / pixels }
	b := newBackdrop(part, p.Origin, units(font-2))
	width, height := b.Size(pixels)
	isMarked := cellSet(p.Marked)
	for side := range boards {
		var out strings.Builder
		for cell, folded := range lines[side] {
			markup, class := "", ""
			if isMarked[part.Cell(cell)] {
				class = ` class="differing"`
			}
			for i, line := range folded {
				markup += fmt.Sprintf(`<text%s y="%d" dy=".35em">%s</text>`, class, units(leading*(2*i+1-len(folded)))/2, html.EscapeString(line))
			}
			out.WriteString(onCell(part, part.Cell(cell), markup))
		}
		boards[side] = fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" class="board" width="%d" height="%d" viewBox="%s" font-size="%d">%s%s%s</svg>`,
			width, height, b.ViewBox, units(font), b.Markup, out.String(), rings(part, p.Marked))
	}
	return boards
}

// foldList breaks a long list after its commas, since cells are square.
func foldList(content string) []string {
	const letters = 8
	lines := []string{""}
	for item := range strings.SplitAfterSeq(content, ",") {
		if last := &lines[len(lines)-1]; *last == "" || len(*last)+len(item) <= letters {
			*last += item
		} else {
			lines = append(lines, item)
		}
	}
	return lines
}
