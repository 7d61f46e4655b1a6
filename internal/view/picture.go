package view

import (
	"fmt"
	"strconv"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
)

// A painter draws frames in SVG. page/board.js does the same in the browser, and a test holds the
// two equal.
type painter struct {
	scene  *scene
	stamps []stamp
}

func (r *Run) painter() painter { return painter{r.scene, r.scene.design(r.most, r.side)} }

// A backdrop is the empty board with its coordinates. The first cell's centre is at (0,0).
type backdrop struct {
	Rows    int    `json:"rows"`
	Columns int    `json:"columns"`
	Corner  [2]int `json:"corner"` // the board's row and column of the first cell
	ViewBox string `json:"viewBox"`
	Markup  string `json:"markup"`

	width, height int
}

func (s *scene) backdrop(f *frame.Frame) backdrop {
	return newBackdrop(f, s.Origin, min(8+2*max(f.Rows, f.Columns), 36)) // larger boards are drawn smaller
}

// newBackdrop takes the font size of the coordinates.
func newBackdrop(f *frame.Frame, origin, size int) backdrop {
	rows, columns, corner := f.Rows, f.Columns, f.Window.Corner
	margin := size*max(len(strconv.Itoa(corner.Row+rows-1+origin))+1, 3)/2 + 4
	b := backdrop{Rows: rows, Columns: columns, Corner: [2]int{corner.Row, corner.Column}, width: columns*cellUnits + margin + 4, height: rows*cellUnits + margin + 4}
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

// paint draws what stands on a backdrop.
func (p painter) paint(f *frame.Frame, marked []grid.Point) string {
	var out strings.Builder
	layers, isMarked := p.scene.read(f), cellSet(marked)
	under, over := p.scene.overlay(f)
	for _, s := range p.stamps {
		if s.Depth >= depthMark {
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
		out.WriteString(onCell(f, cell, differsMarkup))
	}
	return out.String()
}

func (p painter) print(s stamp, layers []cells, cell int, marked bool) string {
	holds := func(layer int) bool { return layer != none && !p.scene.layers[layer].isEmpty(layers[layer](cell)) }
	if !holds(s.Layer) || holds(s.Unless) && (!marked || !s.Urgent) || s.Only != none && !holds(s.Only) {
		return ""
	}
	values := layers[s.Layer](cell)
	if s.draw != nil {
		return s.draw(values)
	}
	markup, label, coloured := s.Markup, shortened(values[0]), 1
	if holds(s.Hue) {
		coloured = layers[s.Hue](cell)[0]
	}
	for _, field := range [][2]string{
		{"{n}", label},
		{"{size}", strconv.Itoa(min(s.Size, s.Room/len(label)))},
		{"{hue}", hueClass(coloured)},
		{"{fade}", "." + strconv.Itoa(10+28*max(values[0], 0)/s.Most)},
	} {
		markup = strings.ReplaceAll(markup, field[0], field[1])
	}
	return markup
}
