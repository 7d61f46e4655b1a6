package view

import (
	"cmp"
	"fmt"
	"html"
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
)

// The values of things in a cell are the fields of one after those of another.
type things struct{ Plain }

// mostThings is how many places a cell has. Of more things, the last place tells how many are left out.
const mostThings = 4

func (t *things) needs() needs { return needs{list: true, middle: true, leastCell: 48, mostCell: 150} }

func (t *things) read(f *frame.Frame) Cells {
	all := t.scene.ThingsByCell(f, t.Index)
	return func(cell int) []int {
		if len(all[cell]) == 1 {
			return all[cell][0]
		}
		return slices.Concat(all[cell]...)
	}
}

func (t *things) IsEmpty(values []int) bool { return len(values) == 0 }

func (t *things) JSON(f *frame.Frame) any {
	list := []map[string]int{}
	for cell, things := range t.scene.ThingsByCell(f, t.Index) {
		for _, thing := range things {
			record := map[string]int{"row": f.Cell(cell).Row + t.scene.Origin, "column": f.Cell(cell).Column + t.scene.Origin}
			for i, field := range t.Fields {
				record[field.ID] = thing[i]
			}
			list = append(list, record)
		}
	}
	return list
}

// placed returns the things that have a place in their cell, and words for the rest.
func (t *things) placed(values []int) (placed [][]int, rest string) {
	all := chunks(values, len(t.Fields))
	if len(all) > mostThings {
		return all[:mostThings-1], "+" + strconv.Itoa(len(all)-mostThings+1)
	}
	return all, ""
}

// field writes one of a thing's numbers so that it can follow another.
func (t *things) field(i, value int) string {
	switch field := t.Fields[i]; {
	case field.Role == frame.Facing:
		return t.scene.arrow(value)
	case i == 0:
		return field.Symbol + strconv.Itoa(value)
	default:
		return cmp.Or(field.Symbol, "/") + strconv.Itoa(value)
	}
}

func (t *things) brief(thing []int) (written string) {
	for i, value := range thing {
		written += t.field(i, value)
	}
	return written
}

func (t *things) describe(values []int) any {
	var written []string
	for thing := range slices.Chunk(values, len(t.Fields)) {
		written = append(written, t.brief(thing))
	}
	return strings.Join(written, " ")
}

// detail names each field, and gives each thing a line.
func (t *things) detail(values []int) any { return thingLines{t, values} }

type thingLines struct {
	*things
	values []int
}

func (l thingLines) In(language text.Language) string {
	var lines []string
	for thing := range slices.Chunk(l.values, len(l.Fields)) {
		parts := make([]string, len(thing))
		for i, field := range l.Fields {
			if parts[i] = field.Name.In(language) + " " + strconv.Itoa(thing[i]); field.Role == frame.Facing {
				parts[i] = l.scene.arrow(thing[i])
			}
		}
		lines = append(lines, strings.Join(parts, ", "))
	}
	return strings.Join(lines, "\n")
}

func (t *things) write(c *cellText, values []int) {
	placed, rest := t.placed(values)
	for _, thing := range placed {
		c.list = append(c.list, c.paint(terminal.Accent, t.brief(thing)))
	}
	if rest != "" {
		c.list = append(c.list, rest)
	}
}

func (t *things) addKeys(keys []text.Message) []text.Message {
	example, names := "", make([]text.Message, len(t.Fields))
	for i, field := range t.Fields {
		example, names[i] = example+t.field(i, i+1), field.Name.With()
	}
	return append(keys, key(example, legendFields.With("name", t.Name, "fields", names)))
}

func (t *things) addStamps(d *designer) { d.draw(depthPiece, t.markup).Rides = d.layer }

// markup draws one thing large, or several in the cell's quarters.
func (t *things) markup(values []int) (markup string) {
	placed, rest := t.placed(values)
	if len(placed) == 1 {
		return t.body(placed[0])
	}
	quarters := [mostThings]string{"-24 -24", "24 24", "24 -24", "-24 24"}
	for i, thing := range placed {
		markup += fmt.Sprintf(`<g transform="translate(%s) scale(.52)">%s</g>`, quarters[i], t.body(thing))
	}
	if rest != "" {
		markup += fitted("count", -24, 24, rest, 24, 66)
	}
	return markup
}

// body bears the first field, and under that the other numbers.
func (t *things) body(thing []int) string {
	nose, colour, others := "", "h1", ""
	for i, field := range t.Fields {
		if field.Role == frame.Piece {
			colour = HueClass(thing[i])
		}
		if field.Role == frame.Facing {
			nose = t.scene.nose(thing[i])
		} else if i > 0 {
			others += t.field(i, thing[i])
		}
	}
	markup, first := nose+`<circle class="body `+colour+`" r="33"/>`, t.field(0, thing[0])
	if others == "" {
		return markup + fitted("on-body", 0, 0, first, 36, 90)
	}
	return markup + fitted("on-body", 0, -9, first, 31, 86) + fitted("on-body minor", 0, 16, others, 18, 78)
}

func (t *things) samples() []sample {
	samples := []sample{{legendFields.With("name", t.Name, "fields", t.Fields[0].Name), `<circle class="body h1" r="36"/>` + number("on-body", 0, 0, "7")}}
	for i, field := range t.Fields[1:] {
		if field.Role == frame.Facing {
			samples = append(samples, sample{field.Name, facingSample})
		} else {
			samples = append(samples, sample{field.Name, number("note", 0, 0, html.EscapeString(t.field(i+1, 3)))})
		}
	}
	return samples
}

var legendFields = text.Entry{EN: "{name} ({fields})", KO: "{name} ({fields})"}
