package view

import (
	"fmt"
	"strconv"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
)

// A Painter draws frames in SVG.
type Painter struct {
	scene  *Scene
	Stamps []Stamp // from the lowest up
}

// A Backdrop is the empty board with its coordinates. The first cell's centre is at (0,0).
type Backdrop struct {
	Rows    int    `json:"rows"`
	Columns int    `json:"columns"`
	Corner  [2]int `json:"corner"` // the board's row and column of the first cell
	ViewBox string `json:"viewBox"`
	Markup  string `json:"markup"`

	width, height int
}

// Size gives the backdrop's pixels, given those of a cell.
func (b Backdrop) Size(cell int) (width, height int) {
	return b.width * cell / cellUnits, b.height * cell / cellUnits
}

// Backdrop lays out the board of a frame.
func (s *Scene) Backdrop(f *frame.Frame) Backdrop {
	return newBackdrop(f, s.Origin, min(8+2*max(f.Rows, f.Columns), 36)) // larger boards are drawn smaller
}

// newBackdrop takes the font size of the coordinates.
func newBackdrop(f *frame.Frame, origin, size int) Backdrop {
	rows, columns, corner := f.Rows, f.Columns, f.Window.Corner
	margin := size*max(len(strconv.Itoa(corner.Row+rows-1+origin))+1, 3)/2 + 4
	b := Backdrop{Rows: rows, Columns: columns, Corner: [2]int{corner.Row, corner.Column}, width: columns*cellUnits + margin + 4, height: rows*cellUnits + margin + 4}
	b.ViewBox = fmt.Sprintf("%d %[1]d %d %d", -cellUnits/2-margin, b.width, b.height)
	var out strings.Builder
	const axis = `<text class="axis" x="%d" y="%d" dy=".35em" font-size="%d">%d</text>`
	const strip = `<g class="%s"><rect class="paper" x="%d" y="%[2]d" width="%d" height="%d"/>` // the page keeps these in view
	fmt.Fprintf(&out, strip, "row-numbers", -cellUnits/2-margin, margin, b.height)
	for row := range rows {
		fmt.Fprintf(&out, axis, -(cellUnits+margin)/2, row*cellUnits, size, corner.Row+row+origin)
	}
	fmt.Fprintf(&out, "</g>"+strip, "column-numbers", -cellUnits/2-margin, b.width, margin)
	for column := range columns {
		fmt.Fprintf(&out, axis, column*cellUnits, -(cellUnits+margin)/2, size, corner.Column+column+origin)
	}
	out.WriteString(`</g><path class="cells" d="`)
	for cell := range rows * columns {
		fmt.Fprintf(&out, "M%d %dh74v74h-74z", cell%columns*cellUnits-37, cell/columns*cellUnits-37)
	}
	b.Markup = out.String() + `"/>` + orderMarkup(f)
	return b
}

// Paint draws what stands on a backdrop.
func (p Painter) Paint(f *frame.Frame, marked []grid.Point) string {
	var out strings.Builder
	layers, isMarked := p.scene.Read(f), cellSet(marked)
	under, over := p.scene.Overlay(f)
	for _, s := range p.Stamps {
		if s.OverRoutes {
			out.WriteString(under)
			under = ""
		}
		for cell := range f.Rows * f.Columns {
			out.WriteString(onCell(f, f.Cell(cell), p.print(s, layers, cell, isMarked[f.Cell(cell)])))
		}
	}
	return out.String() + under + over + rings(f, marked)
}

func rings(f *frame.Frame, marked []grid.Point) string {
	var out strings.Builder
	for _, cell := range marked {
		out.WriteString(onCell(f, cell, DiffersMarkup))
	}
	return out.String()
}

func (p Painter) print(s Stamp, layers []Cells, cell int, marked bool) string {
	holds := func(layer int) bool { return layer != None && !p.scene.Roles[layer].IsEmpty(layers[layer](cell)) }
	if !holds(s.Layer) || holds(s.Unless) && (!marked || !s.Urgent) || s.Only != None && !holds(s.Only) {
		return ""
	}
	drawn := s.Draw(layers[s.Layer](cell))
	if holds(s.Tint) {
		return strings.Replace(drawn, "{tint}", HueClass(layers[s.Tint](cell)[0]), 1)
	}
	return strings.Replace(drawn, "{tint}", HueClass(1), 1)
}
