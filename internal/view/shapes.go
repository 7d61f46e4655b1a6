package view

import (
	"fmt"
	"html"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"sangeo/internal/grid"
)

// cellUnits is the width of a cell in a drawing.
const cellUnits = 100

func square(class, attributes string) string {
	return `<rect class="` + class + `"` + attributes + ` x="-48" y="-48" width="96" height="96" rx="11"/>`
}

// number takes a label in markup, and leaves its size to a stamp or a sample.
func number(class string, x, y float64, label string) string {
	return fmt.Sprintf(`<text class="%s" x="%.0f" y="%.0f" dy=".35em" font-size="{size}">%s</text>`, class, x, y, label)
}

// fitted takes a label in plain text, and shrinks it from a size until it fits a room.
func fitted(class string, x, y float64, label string, size, room int) string {
	size = min(size, room/utf8.RuneCountInString(label))
	return strings.Replace(number(class, x, y, html.EscapeString(label)), "{size}", strconv.Itoa(size), 1)
}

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

// HueClass picks one of the colour classes of board.css.
func HueClass(number int) string {
	const hues = 7
	return "h" + strconv.Itoa(hue(number, hues))
}

// angle turns a shape that points right to point along a step.
func angle(step grid.Point) float64 {
	return math.Atan2(float64(step.Row), float64(step.Column)) * 180 / math.Pi
}

// placed moves markup to a cell, counted from the drawing's first.
func placed(point grid.Point, markup string) string {
	if markup == "" {
		return ""
	}
	return fmt.Sprintf(`<g transform="translate(%d %d)">%s</g>`, point.Column*cellUnits, point.Row*cellUnits, markup)
}

// DiffersMarkup rings a cell in which two runs differ.
const DiffersMarkup = `<rect class="differs" x="-48" y="-48" width="96" height="96" rx="11"/><path class="differs-flag" d="M20-48H37Q48-48 48-37V-20Z"/>`

func chunks[T any](values []T, size int) [][]T { return slices.Collect(slices.Chunk(values, size)) }
