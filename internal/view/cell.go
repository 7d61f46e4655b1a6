package view

import (
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/terminal"
)

// A cellText gathers what a terminal shows in one cell.
type cellText struct {
	style   Style
	ground  string // drawn alone, where the ground is open
	signs   string // closed ground, pieces and marks
	numbers []string
	trail   string
	crowd   []string

	pieceColour, trailColour terminal.Style
}

// cellLines words a cell: who stands there, then the trail, then the crowd.
func cellLines(scene *frame.Scene, f *frame.Frame, cell int, onPath string, style Style) []string {
	c := cellText{style: style, pieceColour: terminal.Bold}
	if !isTall(scene) {
		c.ground = style.dim(".")
	}
	for i, layer := range drawn(scene) {
		if values := valuesAt(scene, f, i, cell); !isEmpty(layer, values) {
			c.add(scene, layer, values)
		}
	}
	head := c.signs + style.Screen.Paint(terminal.Good, onPath)
	if head != "" && len(c.numbers) > 0 && strings.ContainsAny(lastShown(head), "0123456789") {
		head += " "
	}
	if head += strings.Join(c.numbers, " "); head == "" {
		head = c.ground
	}
	switch {
	case hasRole(scene, frame.Crowd):
		return c.withCrowd(strings.TrimSpace(head + " " + c.trail))
	case hasTrail(scene):
		return []string{head, c.trail}
	}
	return []string{head}
}

// lastShown returns the last byte of text that may end in a colour code.
func lastShown(painted string) string {
	plain := strings.TrimSuffix(painted, "\x1b[0m")
	return plain[len(plain)-1:]
}

func (c *cellText) add(scene *frame.Scene, layer *frame.Layer, values []int) {
	paint, value := c.style.Screen.Paint, values[0]
	switch layer.Role {
	case frame.Ground:
		if tile := layer.Tiles[value]; tile.Look == frame.Open {
			c.ground = c.style.dim(tile.Symbol)
		} else {
			c.signs += paint(lookColour(tile.Look), tile.Symbol)
		}
	case frame.Piece:
		c.pieceColour = terminal.Bold + ";" + pieceColour(value)
		c.signs += paint(c.pieceColour, sign(layer, value))
	case frame.Facing:
		c.signs += paint(c.pieceColour, c.style.word(arrow(scene, value)))
	case frame.Mark:
		c.signs += paint(terminal.Bold+";"+terminal.Caution, sign(layer, value))
	case frame.Owner:
		c.trailColour = pieceColour(value)
		c.extendTrail(paint(c.trailColour, strconv.Itoa(value)+":"))
	case frame.Timer:
		if c.trailColour == "" {
			c.extendTrail(paint(terminal.Caution, "~"+strconv.Itoa(value)))
		} else {
			c.trail += paint(c.trailColour, strconv.Itoa(value))
		}
		c.trailColour = ""
	case frame.Count:
		c.numbers = append(c.numbers, countPrefix(scene, layer)+strconv.Itoa(value))
	case frame.Arrival:
		c.numbers = append(c.numbers, c.style.dim(strconv.Itoa(value)))
	case frame.Crowd:
		written := groups(scene, values)
		for _, group := range written {
			c.crowd = append(c.crowd, paint(terminal.Accent, c.style.word(group)))
		}
		if len(written) > 1 {
			c.crowd = append(c.crowd, "="+strconv.Itoa(sum(values)))
		}
	}
}

func (c *cellText) extendTrail(more string) { c.trail = strings.TrimSpace(c.trail + " " + more) }

func (c *cellText) withCrowd(head string) []string {
	const perLine, leastWidth = 2, 5
	lines := []string{terminal.Pad(head, leastWidth)}
	for some := range slices.Chunk(c.crowd, perLine) {
		lines = append(lines, strings.Join(some, " "))
	}
	if len(lines) == 1 {
		return append(lines, "")
	}
	return lines
}

// countPrefix tells a scene's Count layers apart by a letter, where it has several.
func countPrefix(scene *frame.Scene, layer *frame.Layer) string {
	var counts []*frame.Layer
	for _, other := range drawn(scene) {
		if other.Role == frame.Count {
			counts = append(counts, other)
		}
	}
	if layer.Symbol != "" || len(counts) == 1 && !hasRole(scene, frame.Arrival) {
		return layer.Symbol
	}
	return string(rune('a' + slices.Index(counts, layer)))
}

// pathSigns stars the cells of a route. A short one is numbered, unless arrival times do that.
func pathSigns(scene *frame.Scene, f *frame.Frame) map[int]string {
	const mostNumbered = 10
	numbered := len(f.Path) <= mostNumbered && !hasRole(scene, frame.Arrival)
	signs := map[int]string{}
	for order, point := range f.Path {
		switch cell := point.Index(f.Columns); {
		case !numbered:
			signs[cell] = "*"
		case signs[cell] == "":
			signs[cell] = "*" + strconv.Itoa(order)
		default:
			signs[cell] += "," + strconv.Itoa(order)
		}
	}
	if !numbered && len(f.Path) > 0 && hasRole(scene, frame.Piece) {
		delete(signs, f.Path[len(f.Path)-1].Index(f.Columns)) // the piece stands there
	}
	return signs
}

func lookColour(look frame.Look) terminal.Style {
	return [...]terminal.Style{frame.Open: terminal.Dim, frame.Solid: terminal.Caution, frame.Danger: "1;35", frame.Calm: terminal.Accent}[look]
}
