package view

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
)

// A crowd's values in a cell are a count for each direction.
type crowd struct{ Plain }

const droplet = "M17 0 6.5 8.3A10.5 10.5 0 1 1 6.5-8.3Z"

func (c *crowd) needs() needs {
	return needs{list: true, rim: true, middle: true, leastCell: 72, mostCell: 150}
}

func (c *crowd) read(f *frame.Frame) Cells {
	ways := len(c.scene.Directions)
	return func(cell int) []int { return f.Layers[c.Index][cell*ways : (cell+1)*ways] }
}

func (c *crowd) IsEmpty(counts []int) bool {
	return !slices.ContainsFunc(counts, func(count int) bool { return count != 0 })
}

func (c *crowd) JSON(f *frame.Frame) any {
	return chunks(chunks(f.Layers[c.Index], len(c.scene.Directions)), f.Columns)
}

// groups writes an arrow and a count for each direction that the cell holds.
func (c *crowd) groups(counts []int) (groups []string, total int) {
	for way, count := range counts {
		if total += count; count != 0 {
			groups = append(groups, c.scene.arrow(way+1)+strconv.Itoa(count))
		}
	}
	return groups, total
}

func (c *crowd) describe(counts []int) any {
	groups, _ := c.groups(counts)
	return strings.Join(groups, " ")
}

// detail adds the total, which a piece may hide on the board.
func (c *crowd) detail(counts []int) any {
	if groups, total := c.groups(counts); len(groups) > 1 {
		return fmt.Sprint(c.describe(counts), " = ", total)
	}
	return c.describe(counts)
}

func (c *crowd) write(cell *cellText, counts []int) {
	const perLine = 2
	groups, total := c.groups(counts)
	for i, group := range groups {
		groups[i] = cell.paint(terminal.Accent, group)
	}
	if len(groups) > 1 {
		groups = append(groups, "="+strconv.Itoa(total))
	}
	for some := range slices.Chunk(groups, perLine) {
		cell.list = append(cell.list, strings.Join(some, " "))
	}
}

func (c *crowd) addKeys(keys []text.Message) []text.Message {
	return append(keys, key(c.scene.arrow(1)+"2", legendCrowd.With("name", c.Name)), key("=5", legendTotal))
}

func (c *crowd) addStamps(d *designer) {
	d.draw(depthPiece, c.bodies)
	d.draw(depthNote, func(counts []int) string {
		if groups, total := c.groups(counts); len(groups) > 1 {
			return fitted("total", 0, 0, "Σ"+shortened(total), 12, 52)
		}
		return ""
	}).Unless = c.scene.find(frame.Piece)
}

// bodies sets a small pointed body on each side of the cell that some face.
func (c *crowd) bodies(counts []int) (markup string) {
	const reach = 29
	for way, count := range counts {
		if count != 0 {
			turn := angle(c.scene.Directions[way])
			y, x := math.Sincos(turn * math.Pi / 180)
			markup += fmt.Sprintf(`<path class="crowd" transform="rotate(%.0f) translate(%d)" d="%s"/>`, turn, reach, droplet)
			markup += fitted("on-crowd", x*reach, y*reach, shortened(count), 12, 30)
		}
	}
	return markup
}

func (c *crowd) samples() []sample {
	body := `<path class="crowd" transform="translate(-8) scale(3)" d="` + droplet + `"/>` + number("on-crowd", -8, 0, "2")
	return []sample{{legendCrowd.With("name", c.Name), body}, {legendTotal, number("total", 0, 0, "Σ")}}
}

var (
	legendCrowd = text.Entry{EN: "{name} by direction", KO: "방향별 {name} 수"}
	legendTotal = text.Entry{EN: "their total", KO: "칸의 합계"}
)
