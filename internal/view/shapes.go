package view

import (
	"fmt"
	"html"
	"math"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
)

// Each look has a shape as well as a colour, so that none depends on colour alone.
const (
	waves   = "M-36-15q9-8 18 0t18 0 18 0 18 0M-36 15q9-8 18 0t18 0 18 0 18 0"
	droplet = "M17 0 6.5 8.3A10.5 10.5 0 1 1 6.5-8.3Z"
	peaks   = "M-31 22-10-20 4 4 14-8 31 22Z"
	spiral  = "M1-1a5 5 0 0 1-10 0 11 11 0 0 1 22 0 17 17 0 0 1-34 0 24 24 0 0 1 48 0 30 30 0 0 1-19 28"
)

func square(class, attributes string) string {
	return `<rect class="` + class + `"` + attributes + ` x="-48" y="-48" width="96" height="96" rx="11"/>`
}

func number(class string, x, y float64, label string) string {
	return fmt.Sprintf(`<text class="%s" x="%.0f" y="%.0f" dy=".35em" font-size="{size}">%s</text>`, class, x, y, label)
}

// angle turns a shape that points right to point along a step.
func angle(step grid.Point) float64 {
	return math.Atan2(float64(step.Row), float64(step.Column)) * 180 / math.Pi
}

// tileMarkup draws each kind of ground. Kinds that share a look also bear their symbols.
func tileMarkup(tiles []frame.Tile) []string {
	sharing := map[frame.Look]int{}
	for _, tile := range tiles {
		sharing[tile.Look]++
	}
	markup := make([]string, len(tiles))
	for i, tile := range tiles {
		switch tile.Look {
		case frame.Open:
		case frame.Solid:
			markup[i] = square("solid", "") + `<path class="peaks" d="` + peaks + `"/>`
		case frame.Danger:
			markup[i] = square("danger", "") + `<path class="spiral" d="` + spiral + `"/>`
		case frame.Calm:
			markup[i] = square("calm", "") + `<circle class="ripple" r="27"/><circle class="ripple" r="12"/>`
		}
		if sharing[tile.Look] > 1 {
			markup[i] += `<text class="note" x="32" y="-22" font-size="28">` + html.EscapeString(tile.Symbol) + `</text>`
		}
	}
	return markup
}

// differsMarkup rings a cell in which two runs differ.
const differsMarkup = `<rect class="differs" x="-48" y="-48" width="96" height="96" rx="11"/><path class="differs-flag" d="M20-48H37Q48-48 48-37V-20Z"/>`
