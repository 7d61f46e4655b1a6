package view

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
)

const (
	routeSample = `<path class="route" transform="scale(2)" d="M-18 0H18M8-9 18 0 8 9"/>`
	routeStart  = `<circle class="route-start" r="9"/>`
	orderSample = `<path class="order" d="M-30 30V-30H30V30"/>`
)

// pathSigns stars the cells of a frame's path. A short one is numbered, unless arrival times do that.
func (s *Scene) pathSigns(f *frame.Frame) map[grid.Point]string {
	const mostNumbered = 10
	numbered := len(f.Path) <= mostNumbered && !s.has(frame.Arrival)
	signs := map[grid.Point]string{}
	for order, cell := range f.Path {
		switch {
		case !numbered:
			signs[cell] = "*"
		case signs[cell] == "":
			signs[cell] = "*" + strconv.Itoa(order)
		default:
			signs[cell] += "," + strconv.Itoa(order)
		}
	}
	if !numbered && len(f.Path) > 0 && s.has(frame.Piece) {
		delete(signs, f.Path[len(f.Path)-1]) // the piece stands there
	}
	return signs
}

// pathMarkup draws a frame's path from a dot, with an arrowhead on each step.
func pathMarkup(f *frame.Frame) string {
	path := slices.Compact(slices.Clone(f.Path))
	if len(path) < 2 {
		return ""
	}
	heads := onCell(f, path[0], routeStart)
	for i, to := range path[1:] {
		heads += onCell(f, to, fmt.Sprintf(`<path class="route" transform="rotate(%.0f)" d="M-69-8-61 0-69 8"/>`, angle(to.Minus(path[i]))))
	}
	return polyline(f, "route", path) + heads
}

// orderMarkup draws a frame's order as a band that starts at a dot.
func orderMarkup(f *frame.Frame) string {
	if len(f.Order) == 0 {
		return ""
	}
	return polyline(f, "order", f.Order) + onCell(f, f.Order[0], `<circle class="order-start" r="22"/>`)
}

func polyline(f *frame.Frame, class string, cells []grid.Point) string {
	points := make([]string, len(cells))
	for i, cell := range cells {
		centre := cell.Minus(f.Window.Corner).Times(cellUnits)
		points[i] = fmt.Sprintf("%d,%d", centre.Column, centre.Row)
	}
	return `<polyline class="` + class + `" points="` + strings.Join(points, " ") + `"/>`
}

// A leg is a straight part of a route that stays on the board.
type leg struct {
	from, step     grid.Point
	steps          int
	enters, leaves bool // across an edge
}

// legs cuts a route where it turns and where it wraps. A move that is neither straight nor diagonal
// is one long step.
func legs(f *frame.Frame, route []grid.Point) iter.Seq[leg] {
	rows, columns := f.BoardSize()
	wrapped := func(cell grid.Point) grid.Point {
		return grid.Point{Row: (cell.Row%rows + rows) % rows, Column: (cell.Column%columns + columns) % columns}
	}
	return func(yield func(leg) bool) {
		for i, to := range route[1:] {
			move := to.Minus(route[i])
			step, left := grid.Point{Row: min(max(move.Row, -1), 1), Column: min(max(move.Column, -1), 1)}, max(move.Row, -move.Row, move.Column, -move.Column)
			if step.Times(left) != move {
				step, left = move, 1
			}
			l := leg{from: wrapped(route[i]), step: step}
			for ; left > 0; left-- {
				if next := l.from.Plus(step.Times(l.steps + 1)); next.Inside(rows, columns) {
					l.steps++
				} else if l.leaves = true; yield(l) {
					l = leg{from: wrapped(next), step: step, enters: true}
				} else {
					return
				}
			}
			if move != (grid.Point{}) && !yield(l) {
				return
			}
		}
	}
}

func cellsPassed(f *frame.Frame, route []grid.Point) (cells []grid.Point) {
	for l := range legs(f, route) {
		for i := range l.steps + 1 {
			cells = append(cells, l.from.Plus(l.step.Times(i)))
		}
	}
	return cells
}

// legsMarkup draws each leg as an arrow that keeps to its right, so that the way back from a bounce
// does not hide the way there. A leg that wraps runs on to the edge.
func legsMarkup(f *frame.Frame, route []grid.Point) string {
	const lane, shortOfPiece = 9, 36
	markup := onCell(f, route[0], routeStart)
	for l := range legs(f, route) {
		pace := math.Hypot(float64(l.step.Row), float64(l.step.Column)) * cellUnits
		start, end := 0.0, pace*float64(l.steps)
		if l.enters {
			start = -pace / 2
		}
		head := max(end-shortOfPiece, start+12)
		if l.leaves {
			end += pace / 2
			head = end - 6
		}
		markup += placed(l.from.Minus(f.Window.Corner), fmt.Sprintf(
			`<path class="route" transform="rotate(%.0f)" d="M%.0f %dH%.0fM%.0f %[3]dm-9-8 9 8-9 8"/>`, angle(l.step), start, lane, end, head))
	}
	return markup
}
