package view

import (
	"fmt"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/terminal"
)

// shapes says how each frame.Shape is drawn. A terminal writes the sign in each cell, but a region's
// around each of its rows. The sample is what a drawing puts on each cell, unless draw does more.
var shapes = [...]struct {
	sign   string
	colour terminal.Style
	sample string
	draw   func(f *frame.Frame, cells []grid.Point) string
	under  bool // drawn under the pieces
}{
	frame.Region:    {sign: "( )", colour: "1;34", sample: `<path class="region" d="M-40-40H40V40H-40Z"/>`, draw: regionMarkup},
	frame.Candidate: {sign: "?", colour: "1;34", sample: `<rect class="candidate" ` + ringSize + `/>`},
	frame.Chosen:    {sign: "!", colour: terminal.Good, sample: `<rect class="chosen" ` + ringSize + `/>`},
	frame.Rejected:  {sign: "x", colour: terminal.Bad, sample: `<path class="rejected" d="M-41-41-22-22M41-41 22-22M41 41 22 22M-41 41-22 22"/>`},
	frame.Route:     {sign: "*", colour: terminal.Good, sample: routeSample, draw: legsMarkup, under: true},
	frame.Caption:   {sign: "", colour: terminal.Accent},
}

const ringSize = `x="-44" y="-44" width="88" height="88" rx="14"`

// Overlay draws what a frame has beside its layers: one part under the pieces, and one over everything.
func (s *Scene) Overlay(f *frame.Frame) (under, over string) {
	var below, above, labels strings.Builder
	below.WriteString(pathMarkup(f))
	for _, marking := range f.Markings {
		shape, out := shapes[s.Markers[marking.Marker].Shape], &above
		if shape.under {
			out = &below
		}
		if shape.draw != nil {
			out.WriteString(shape.draw(f, marking.Cells))
		} else {
			for _, cell := range marking.Cells {
				out.WriteString(onCell(f, cell, shape.sample))
			}
		}
		if marking.Label != "" {
			labels.WriteString(onCell(f, marking.Cells[0], labelMarkup(marking.Label)))
		}
	}
	return below.String(), above.String() + labels.String()
}

// onCell places markup on a cell of the board, if the frame holds it.
func onCell(f *frame.Frame, cell grid.Point, markup string) string {
	if _, held := f.Index(cell); !held {
		return ""
	}
	return placed(cell.Minus(f.Window.Corner), markup)
}

func labelMarkup(label string) string {
	width := min(14*len(label)+14, 94)
	return fmt.Sprintf(`<rect class="label" x="-47" y="-49" width="%d" height="27" rx="9"/>`, width) +
		fitted("on-label", float64(width)/2-47, -36, label, 22, 140)
}

// regionMarkup draws each side of a cell that has the region within and not beyond.
func regionMarkup(f *frame.Frame, cells []grid.Point) string {
	within := cellSet(cells)
	var line strings.Builder
	for _, cell := range cells {
		for _, side := range grid.Sides {
			if _, held := f.Index(cell); held && !within[cell.Plus(side)] {
				along := grid.Point{Row: side.Column * side.Column, Column: side.Row * side.Row}.Times(cellUnits)
				middle := cell.Minus(f.Window.Corner).Times(cellUnits).Plus(side.Times(cellUnits / 2))
				fmt.Fprintf(&line, "M%d %dl%d %d", middle.Column-along.Column/2, middle.Row-along.Row/2, along.Column, along.Row)
			}
		}
	}
	return `<path class="region" d="` + line.String() + `"/>`
}

func cellSet(cells []grid.Point) map[grid.Point]bool {
	set := make(map[grid.Point]bool, len(cells))
	for _, cell := range cells {
		set[cell] = true
	}
	return set
}

// A note is what a terminal adds to a cell, beside what its layers hold.
type note struct {
	path          string // before the cell's numbers
	signs, label  string // after them
	before, after string // in place of the spaces around the cell
}

// notes words a frame's path, order and markings, by cell of the board.
func (s *Scene) notes(f *frame.Frame, style Style) map[grid.Point]*note {
	notes := map[grid.Point]*note{}
	at := func(cell grid.Point) *note {
		if notes[cell] == nil {
			notes[cell] = &note{}
		}
		return notes[cell]
	}
	for cell, sign := range s.pathSigns(f) {
		at(cell).path = style.Screen.Paint(terminal.Good, sign)
	}
	for i := 1; i < len(f.Order); i++ {
		at(f.Order[i-1]).signs = style.Dim(style.Word(f.Order[i].Minus(f.Order[i-1]).Arrow()))
	}
	for _, marking := range f.Markings {
		kind, cells := s.Markers[marking.Marker].Shape, marking.Cells
		paint := func(sign string) string { return style.Screen.Paint(shapes[kind].colour, sign) }
		if marking.Label != "" {
			at(cells[0]).label += " " + paint(marking.Label)
		}
		if kind == frame.Route {
			cells = cellsPassed(f, cells)
		}
		within := cellSet(cells)
		for cell := range within {
			if sign := paint(shapes[kind].sign); kind != frame.Region && !strings.Contains(at(cell).signs, sign) {
				at(cell).signs += sign
			}
			if kind == frame.Region && !within[cell.Plus(grid.Left)] {
				at(cell).before = paint("(")
			}
			if kind == frame.Region && !within[cell.Plus(grid.Right)] {
				at(cell).after = paint(")")
			}
		}
	}
	return notes
}
