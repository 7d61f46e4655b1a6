package view

import (
	"cmp"
	"fmt"
	"slices"
)

// A stamp is SVG markup that one layer prints on each cell where it has something. A cell is 100
// units wide, with (0,0) at its centre. The picture and the page print the same stamps. Layers are
// counted among those that are drawn. Markup may hold:
//
//	{n}     the value, shortened if it is long
//	{size}  the font size, at most Size, at which the value fits into Room
//	{hue}   the colour class of the cell's value in layer Hue
//	{fade}  an opacity that grows with the value, up to Most
type stamp struct {
	Layer  int    `json:"layer"`
	Markup string `json:"markup"`

	// draw replaces Markup, for a look that those fields cannot make. The page gets its results
	// for the contents that the run has.
	draw    func(values []int) string
	ByValue map[int]string `json:"-"` // see film.writeTo

	Size int `json:"size"`
	Room int `json:"room"`
	Most int `json:"most"`

	Hue    int  `json:"hue"`    // a layer, or none
	Unless int  `json:"unless"` // a layer that hides the stamp where it has something, or none
	Urgent bool `json:"urgent"` // not hidden where the runs differ, since it may be the difference
	Only   int  `json:"only"`   // a layer that hides the stamp where it has nothing, or none
	Rides  int  `json:"rides"`  // the layer of the piece that the stamp moves with, or none

	Depth int `json:"depth"`
}

// The depths of stamps. Routes run just under depthMark.
const (
	depthGround = iota
	depthTint
	depthCover
	depthMark
	depthPointer
	depthPiece
	depthNote
)

// A designer gathers the stamps of a scene, a layer at a time.
type designer struct {
	layer, most int     // the present layer, and its greatest value
	scale       float64 // of pieces, which make room for a crowd
	noteSize    int
	piece       int // the latest such layer, or none
	notes       int // how many corners are taken
	stamps      []stamp
}

// design takes the greatest value of each layer of a frame, and the board's longer side.
func (s *scene) design(most []int, side int) []stamp {
	d := &designer{scale: 1, noteSize: min(17+side, 30), piece: none}
	if s.needs.rim {
		d.scale, d.noteSize = 0.54, 13
	}
	for i, layer := range s.layers {
		d.layer, d.most = i, max(most[layer.common().index], 1)
		layer.addStamps(d)
	}
	slices.SortStableFunc(d.stamps, func(a, b stamp) int { return cmp.Compare(a.Depth, b.Depth) })
	return d.stamps
}

// add returns a new stamp for the caller to adjust at once.
func (d *designer) add(depth int, markup string) *stamp {
	d.stamps = append(d.stamps, stamp{Layer: d.layer, Depth: depth, Markup: markup, Most: d.most, Hue: none, Unless: none, Only: none, Rides: none})
	return &d.stamps[len(d.stamps)-1]
}

// draw is add for a stamp that a function draws.
func (d *designer) draw(depth int, draw func(values []int) string) *stamp {
	s := d.add(depth, "")
	s.draw, s.ByValue = draw, map[int]string{}
	return s
}

// addNote writes a small number in the next free corner.
func (d *designer) addNote(label string) *stamp {
	corners := [...]struct {
		x, y  float64
		class string
	}{{1, 1, "note end"}, {-1, -1, "note start"}, {-1, 1, "note start"}, {1, -1, "note end"}}
	corner := corners[d.notes%len(corners)]
	d.notes++
	s := d.add(depthNote, number(corner.class, corner.x*42, corner.y*(42-float64(d.noteSize)*0.38), label))
	s.Size, s.Room, s.Urgent = d.noteSize, d.noteSize*4, true
	if len(shortened(s.Most))*s.Size > 56 { // it would run into a piece, and hide where that faces
		s.Unless = d.piece
	}
	return s
}

func (d *designer) scaled(markup string) string {
	return fmt.Sprintf(`<g transform="scale(%g)">%s</g>`, d.scale, markup)
}
