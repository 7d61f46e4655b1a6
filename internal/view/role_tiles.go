package view

import (
	"fmt"
	"html"
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
)

// looks says how each frame.Look is drawn. Each has a shape as well as a colour, so that none
// depends on colour alone.
var looks = [...]struct {
	colour terminal.Style
	markup string
}{
	frame.Open:   {terminal.Dim, ""},
	frame.Solid:  {terminal.Caution, square("solid", "") + `<path class="peaks" d="M-31 22-10-20 4 4 14-8 31 22Z"/>`},
	frame.Danger: {"1;35", square("danger", "") + `<path class="spiral" d="` + spiral + `"/>`},
	frame.Calm:   {terminal.Accent, square("calm", "") + `<circle class="ripple" r="27"/><circle class="ripple" r="12"/>`},
	frame.Rainbow: {"1;35", `<rect class="block paper" ` + blockSize + `/><path class="h5" d="M-33 18a33 33 0 0 1 66 0z"/>` +
		`<path class="h4" d="M-25 18a25 25 0 0 1 50 0z"/><path class="h0" d="M-17 18a17 17 0 0 1 34 0z"/><path class="paper" d="M-9 19a9 10 0 0 1 18 0z"/>`},
	frame.Place: {terminal.Accent, square("calm", "")},
	frame.Pipe:  {terminal.Accent, ""},
	frame.Slope: {terminal.Caution, ""},
	frame.Void:  {terminal.Dim, `<rect class="paper" x="-51" y="-51" width="102" height="102"/>`},
}

// edges are the middles of a cell's sides, by their letters in frame.Tile's Sides.
var edges = map[rune][2]int{'U': {0, -48}, 'R': {48, 0}, 'D': {0, 48}, 'L': {-48, 0}}

const (
	spiral    = "M1-1a5 5 0 0 1-10 0 11 11 0 0 1 22 0 17 17 0 0 1-34 0 24 24 0 0 1 48 0 30 30 0 0 1-19 28"
	blockSize = `x="-37" y="-37" width="74" height="74" rx="18"`
)

// tileMarkup draws a tile. Tiles that would look alike also bear their symbols.
func (p *Plain) tileMarkup(tile frame.Tile) string {
	switch {
	case tile.Look == frame.Pipe:
		return pipeMarkup(tile.Sides)
	case tile.Look == frame.Slope:
		return slopeMarkup(tile.Sides)
	case tile.Look == frame.Place, slices.ContainsFunc(p.Tiles, func(other frame.Tile) bool { return other.Look == tile.Look && other != tile }):
		return looks[tile.Look].markup + `<text class="note" x="32" y="-22" font-size="28">` + html.EscapeString(tile.Symbol) + `</text>`
	}
	return looks[tile.Look].markup
}

func pipeMarkup(sides string) string {
	var path strings.Builder
	for _, side := range sides {
		fmt.Fprintf(&path, "M%d %dL0 0", edges[side][0], edges[side][1])
	}
	return `<path class="pipe" d="` + path.String() + `"/><circle class="danger" r="18"/>`
}

func slopeMarkup(sides string) string {
	var x, y int // of the corner between the sides
	for _, side := range sides {
		x, y = x+edges[side][0], y+edges[side][1]
	}
	return fmt.Sprintf(`<path class="solid" d="M%d %dH%dL%d %dZ"/>`, x, y, -x, x, -y)
}

func (p *Plain) addTileKeys(keys []text.Message) []text.Message {
	for _, tile := range p.Tiles {
		keys = append(keys, key(tile.Symbol, tile.Name))
	}
	return keys
}

func (p *Plain) tileSamples() (samples []sample) {
	for _, tile := range p.Tiles {
		samples = append(samples, sample{tile.Name, p.tileMarkup(tile)})
	}
	return samples
}

type ground struct{ Plain }

// IsEmpty holds only for a value that is no tile, as a learner's program may have.
func (g *ground) IsEmpty(values []int) bool {
	return len(values) == 0 || values[0] < 0 || values[0] >= len(g.Tiles)
}

func (g *ground) describe(values []int) any                  { return g.Tiles[values[0]].Name }
func (g *ground) addKeys(keys []text.Message) []text.Message { return g.addTileKeys(keys) }
func (g *ground) samples() []sample                          { return g.tileSamples() }

func (g *ground) write(c *cellText, values []int) {
	if tile := g.Tiles[values[0]]; tile.Look == frame.Open || tile.Look == frame.Void {
		c.ground = c.style.Dim(tile.Symbol)
	} else {
		c.signs += c.paint(looks[tile.Look].colour, tile.Symbol)
	}
}

func (g *ground) addStamps(d *designer) {
	d.draw(depthGround, func(values []int) string { return g.tileMarkup(g.Tiles[values[0]]) })
}

type block struct{ Plain }

func (b *block) needs() needs { return needs{middle: true} }

func (b *block) tile(kind int) (tile frame.Tile, found bool) {
	for _, tile := range b.Tiles {
		if tile.Value == kind {
			return tile, true
		}
	}
	return tile, false
}

func (b *block) describe(values []int) any {
	if tile, found := b.tile(values[0]); found {
		return tile.Name
	}
	return values[0]
}

func (b *block) write(c *cellText, values []int) {
	if tile, found := b.tile(values[0]); found {
		c.signs += c.paint(looks[tile.Look].colour, tile.Symbol)
	} else {
		c.numbers = append(c.numbers, c.paint(pieceColour(values[0]), strconv.Itoa(values[0])))
	}
}

func (b *block) addKeys(keys []text.Message) []text.Message {
	return b.addTileKeys(append(keys, key("2", b.Name)))
}

func (b *block) addStamps(d *designer) {
	d.draw(depthGround, func(values []int) string {
		if tile, found := b.tile(values[0]); found {
			return b.tileMarkup(tile)
		}
		return blockMarkup(values[0])
	})
}

func (b *block) samples() []sample {
	return append([]sample{{b.Name, blockMarkup(1)}}, b.tileSamples()...)
}

func blockMarkup(kind int) string {
	return `<rect class="block ` + HueClass(kind) + `" ` + blockSize + `/>` + fitted("on-body", 0, 0, shortened(kind), 42, 100)
}
