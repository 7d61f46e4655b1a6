package view

import (
	"cmp"
	"fmt"
	"html"
	"math"
	"slices"

	"sangeo/internal/frame"
)

// A stamp is SVG markup that one layer prints on each cell where it has something. A cell is 100
// units wide, with (0,0) at its centre. The picture and the page print the same stamps, so the
// look of a role is decided here alone. Markup may hold:
//
//	{n}     the value, shortened if it is long
//	{size}  the font size, at most Size, at which the value fits into Room
//	{hue}   the colour class of the cell's value in layer Hue
//	{fade}  an opacity that grows with the value, up to Most
type stamp struct {
	Layer int `json:"layer"`
	Slot  int `json:"slot"`  // which of the cell's values; none is their sum, if there are several
	Empty int `json:"empty"` // the value that prints nothing

	Markup  string   `json:"markup"`
	ByValue []string `json:"byValue"` // replaces Markup, unless nil

	Size int `json:"size"`
	Room int `json:"room"`
	Most int `json:"most"`

	Hue    int `json:"hue"`    // a layer, or none
	Unless int `json:"unless"` // a layer that hides the stamp where it has something, or none
	Rides  int `json:"rides"`  // the layer of the piece that the stamp moves with, or none

	Depth int `json:"depth"`
}

const none = -1

// The depths of stamps. A route runs between depthTint and depthMark.
const (
	depthGround = iota
	depthTint
	depthMark
	depthPointer
	depthPiece
	depthNote
)

// A designer chooses the stamps of a scene.
type designer struct {
	scene        *frame.Scene
	most         []int
	scale        float64 // of pieces, which make room for a crowd
	noteSize     int
	piece, owner int // the latest such layers, or none
	notes        int // how many corners are taken
	stamps       []stamp
}

// design takes each layer's greatest value, and the board's longer side.
func design(scene *frame.Scene, most []int, side int) []stamp {
	d := designer{scene: scene, most: most, scale: 1, noteSize: min(17+side, 30), piece: none, owner: none}
	if hasRole(scene, frame.Crowd) {
		d.scale, d.noteSize = 0.54, 13
	}
	for i, layer := range drawn(scene) {
		d.addLayer(i, layer)
	}
	slices.SortStableFunc(d.stamps, func(a, b stamp) int { return cmp.Compare(a.Depth, b.Depth) })
	return d.stamps
}

// add returns a new stamp for the caller to adjust at once.
func (d *designer) add(layer, depth int, markup string) *stamp {
	s := stamp{Layer: layer, Depth: depth, Markup: markup, Most: max(d.most[layer], 1), Hue: none, Unless: none, Rides: none}
	if role := d.scene.Layers[layer].Role; role == frame.Ground || role == frame.Arrival {
		s.Empty = frame.NotReached
	}
	d.stamps = append(d.stamps, s)
	return &d.stamps[len(d.stamps)-1]
}

func (d *designer) addLayer(i int, layer *frame.Layer) {
	label := cmp.Or(html.EscapeString(layer.Symbol), "{n}")
	switch layer.Role {
	case frame.Ground:
		d.add(i, depthGround, "").ByValue = tileMarkup(layer.Tiles)
	case frame.Piece:
		d.piece = i
		colour := "{hue}"
		if layer.Symbol != "" {
			colour = pieceHue(layer)
		}
		s := d.add(i, depthPiece, d.scaled(`<circle class="body `+colour+`" r="31"/>`+number("on-body", 0, 0, label)))
		s.Hue, s.Rides, s.Size, s.Room = i, i, 36, 87
	case frame.Facing:
		s := d.add(i, depthPointer, "")
		s.Rides, s.ByValue = d.piece, []string{""}
		for _, step := range d.scene.Directions {
			s.ByValue = append(s.ByValue, d.scaled(fmt.Sprintf(`<path class="nose" transform="rotate(%.0f)" d="M49 0 22-20V20Z"/>`, angle(step))))
		}
	case frame.Mark:
		s := d.add(i, depthMark, `<circle class="target" r="37"/>`+number("on-target", 0, 0, label))
		s.Size, s.Room = 36, 84
	case frame.Owner:
		d.owner = i
		d.add(i, depthTint, square("tint {hue}", ` opacity=".1"`)).Hue = i
		s := d.add(i, depthMark, number("owner", 0, -6, "{n}"))
		s.Unless, s.Size, s.Room = d.piece, 34, 100
	case frame.Timer:
		d.addTimer(i)
	case frame.Count:
		d.addCount(i, html.EscapeString(countPrefix(d.scene, layer))+"{n}")
	case frame.Arrival:
		d.add(i, depthTint, square("reached", ""))
		d.addNote(i, "{n}")
	case frame.Crowd:
		d.addCrowd(i)
	}
}

func (d *designer) addTimer(layer int) {
	markup := square("tint {hue}", ` opacity="{fade}"`)
	if d.owner == none {
		markup = square("tint trail", ` opacity="{fade}"`) + `<path class="waves" d="` + waves + `"/>`
	}
	d.add(layer, depthTint, markup).Hue = d.owner
	d.addNote(layer, "{n}")
	d.owner = none
}

// addCount fills the middle of a cell where no other layer wants it.
func (d *designer) addCount(layer int, label string) {
	d.add(layer, depthTint, square("tint h0", ` opacity="{fade}"`))
	for i, other := range drawn(d.scene) {
		if i != layer && other.Role != frame.Ground {
			d.addNote(layer, label)
			return
		}
	}
	s := d.add(layer, depthNote, number("count", 0, 0, label))
	s.Size, s.Room = 40, 120
}

// addNote writes a small number in the next free corner.
func (d *designer) addNote(layer int, label string) {
	corners := [...]struct {
		x, y  float64
		class string
	}{{1, 1, "note end"}, {-1, -1, "note start"}, {-1, 1, "note start"}, {1, -1, "note end"}}
	corner := corners[d.notes%len(corners)]
	d.notes++
	s := d.add(layer, depthNote, number(corner.class, corner.x*42, corner.y*(42-float64(d.noteSize)*0.38), label))
	s.Size, s.Room = d.noteSize, d.noteSize*4
	if len(shortened(s.Most))*s.Size > 56 { // it would run into a piece, and hide where that faces
		s.Unless = d.piece
	}
}

// addCrowd sets a small pointed body on the side of the cell that it faces.
func (d *designer) addCrowd(layer int) {
	const reach = 29
	for way, step := range d.scene.Directions {
		turn := angle(step)
		y, x := math.Sincos(turn * math.Pi / 180)
		body := fmt.Sprintf(`<path class="crowd" transform="rotate(%.0f) translate(%d)" d="%s"/>`, turn, reach, droplet)
		s := d.add(layer, depthPiece, body+number("on-crowd", x*reach, y*reach, "{n}"))
		s.Slot, s.Size, s.Room = way, 12, 30
	}
	total := d.add(layer, depthNote, number("total", 0, 0, "Σ{n}"))
	total.Slot, total.Size, total.Room = none, 12, 40
	total.Unless = slices.IndexFunc(d.scene.Layers, func(other frame.Layer) bool { return other.Role == frame.Piece && !other.Hidden })
}

func (d *designer) scaled(markup string) string {
	return fmt.Sprintf(`<g transform="scale(%g)">%s</g>`, d.scale, markup)
}
