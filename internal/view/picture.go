package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
)

// cellUnits is the width of a cell in a drawing.
const cellUnits = 100

// A painter draws frames in SVG. page/board.js does the same in the browser, and a test holds the
// two equal.
type painter struct {
	scene  *frame.Scene
	stamps []stamp
}

func (r *Run) painter() painter { return painter{r.scene, design(r.scene, r.most, r.side)} }

// A backdrop is the empty board with its coordinates. The first cell's centre is at (0,0).
type backdrop struct {
	Rows    int    `json:"rows"`
	Columns int    `json:"columns"`
	ViewBox string `json:"viewBox"`
	Markup  string `json:"markup"`

	width, height int
}

func newBackdrop(rows, columns, origin int) backdrop {
	size := min(8+2*max(rows, columns), 36) // larger boards are drawn smaller
	margin := size*3/2 + 4
	b := backdrop{Rows: rows, Columns: columns, width: columns*cellUnits + margin + 4, height: rows*cellUnits + margin + 4}
	b.ViewBox = fmt.Sprintf("%d %[1]d %d %d", -cellUnits/2-margin, b.width, b.height)
	var out strings.Builder
	const axis = `<text class="axis" x="%d" y="%d" dy=".35em" font-size="%d">%d</text>`
	const strip = `<g class="%s"><rect class="paper" x="%d" y="%[2]d" width="%d" height="%d"/>` // the page keeps these in view
	fmt.Fprintf(&out, strip, "row-numbers", -cellUnits/2-margin, margin, b.height)
	for row := range rows {
		fmt.Fprintf(&out, axis, -(cellUnits+margin)/2, row*cellUnits, size, row+origin)
	}
	fmt.Fprintf(&out, "</g>"+strip, "column-numbers", -cellUnits/2-margin, b.width, margin)
	for column := range columns {
		fmt.Fprintf(&out, axis, column*cellUnits, -(cellUnits+margin)/2, size, column+origin)
	}
	out.WriteString(`</g><path class="cells" d="`)
	for cell := range rows * columns {
		fmt.Fprintf(&out, "M%d %dh74v74h-74z", cell%columns*cellUnits-37, cell/columns*cellUnits-37)
	}
	b.Markup = out.String() + `"/>`
	return b
}

// paint draws what stands on a backdrop.
func (p painter) paint(f *frame.Frame, marked []grid.Point) string {
	var out strings.Builder
	route := routeMarkup(f.Path)
	for _, s := range p.stamps {
		if s.Depth >= depthMark {
			out.WriteString(route)
			route = ""
		}
		for cell := range f.Rows * f.Columns {
			point := grid.PointAt(cell, f.Columns)
			out.WriteString(placed(point, p.print(s, f, cell, slices.Contains(marked, point))))
		}
	}
	out.WriteString(route)
	for _, point := range marked {
		out.WriteString(placed(point, differsMarkup))
	}
	return out.String()
}

// print lets no piece hide a note in a marked cell, where the note may be the difference.
func (p painter) print(s stamp, f *frame.Frame, cell int, marked bool) string {
	values := valuesAt(p.scene, f, s.Layer, cell)
	value := sum(values)
	if s.Slot != none {
		value = values[s.Slot]
	} else if slices.Contains(values, value) {
		return ""
	}
	covered := s.Unless != none && f.Layers[s.Unless][cell] != 0
	if value == s.Empty || covered && (!marked || s.Depth != depthNote || s.Slot == none) {
		return ""
	}
	markup, label, colour := s.Markup, shortened(value), 0
	if s.ByValue != nil {
		markup = s.ByValue[value]
	}
	if s.Hue != none {
		colour = hue(f.Layers[s.Hue][cell], hues)
	}
	for _, field := range [][2]string{
		{"{n}", label},
		{"{size}", strconv.Itoa(min(s.Size, s.Room/len(label)))},
		{"{hue}", "h" + strconv.Itoa(colour)},
		{"{fade}", "." + strconv.Itoa(10+28*max(value, 0)/s.Most)},
	} {
		markup = strings.ReplaceAll(markup, field[0], field[1])
	}
	return markup
}

// hues is the number of colour classes in board.css.
const hues = 7

// shortened writes 12345 as 12k.
func shortened(value int) string {
	if value < 10_000 {
		return strconv.Itoa(value)
	}
	const units = "kMGTPE"
	unit := 0
	for value /= 1000; value >= 1000; value /= 1000 {
		unit++
	}
	return strconv.Itoa(value) + units[unit:unit+1]
}

func placed(point grid.Point, markup string) string {
	if markup == "" {
		return ""
	}
	return fmt.Sprintf(`<g transform="translate(%d %d)">%s</g>`, point.Column*cellUnits, point.Row*cellUnits, markup)
}

// routeMarkup draws a line from a dot, with an arrowhead on each step.
func routeMarkup(path []grid.Point) string {
	path = slices.Compact(slices.Clone(path))
	if len(path) < 2 {
		return ""
	}
	var line []string
	heads := placed(path[0], `<circle class="route-start" r="9"/>`)
	for i, to := range path {
		line = append(line, fmt.Sprintf("%d,%d", to.Column*cellUnits, to.Row*cellUnits))
		if i > 0 {
			turn := angle(grid.Point{Row: to.Row - path[i-1].Row, Column: to.Column - path[i-1].Column})
			heads += placed(to, fmt.Sprintf(`<path class="route" transform="rotate(%.0f)" d="M-69-8-61 0-69 8"/>`, turn))
		}
	}
	return `<polyline class="route" points="` + strings.Join(line, " ") + `"/>` + heads
}
