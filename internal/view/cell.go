package view

import (
	"strings"

	"sangeo/internal/terminal"
)

// A cellText gathers what a terminal shows in one cell.
type cellText struct {
	style   Style
	ground  string // drawn alone, where the ground is open
	signs   string // closed ground, pieces and marks
	numbers []string
	trail   string
	list    []string // lines under the rest

	pieceColour, trailColour terminal.Style
}

func (c *cellText) paint(colour terminal.Style, content string) string {
	return c.style.Screen.Paint(colour, c.style.symbols(content))
}

func (c *cellText) extendTrail(more string) { c.trail = strings.TrimSpace(c.trail + " " + more) }

// isTall reports whether a scene's cells take several lines, and so need rules between them.
func (s *Scene) isTall() bool { return s.needs.secondLine || s.needs.list }

// cellLines words a cell: who stands there, then the trail, then any list. It works in c,
// which serves a whole board.
func (s *Scene) cellLines(c *cellText, layers []Cells, cell int, added *note) []string {
	*c = cellText{style: c.style, pieceColour: terminal.Bold}
	if !s.isTall() {
		c.ground = c.style.Dim(".")
	}
	for i, layer := range s.Roles {
		if values := layers[i](cell); !layer.IsEmpty(values) {
			layer.write(c, values)
		}
	}
	switch head := c.head(added); {
	case s.needs.rim:
		const leastWidth = 5
		if c.list == nil {
			c.list = []string{""}
		}
		return append([]string{terminal.Pad(strings.TrimSpace(head+" "+c.trail), leastWidth)}, c.list...)
	case s.needs.secondLine:
		return append([]string{head, c.trail}, c.list...)
	case head == "" && c.list != nil:
		return c.list
	default:
		return append([]string{head}, c.list...)
	}
}

func (c *cellText) head(added *note) string {
	head := c.signs + added.path
	if head != "" && len(c.numbers) > 0 && strings.ContainsAny(lastShown(head), "0123456789") {
		head += " "
	}
	if head += strings.Join(c.numbers, " "); head == "" {
		head = c.ground
	}
	return strings.TrimSpace(head + added.signs + added.label)
}

// lastShown returns the last byte of text that may end in a colour code.
func lastShown(painted string) string {
	plain := strings.TrimSuffix(painted, "\x1b[0m")
	return plain[len(plain)-1:]
}
