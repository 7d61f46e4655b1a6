package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Stamp is what one layer prints on each cell where it has something. A cell is 100 units wide, with
// (0,0) at its centre. Layers are counted among the scene's Roles, and may be none.
type Stamp struct {
	Layer      int  `json:"layer"`
	Tint       int  `json:"tint"`   // a layer whose HueClass goes where a drawing says {tint}
	Unless     int  `json:"unless"` // a layer that hides the stamp where it has something
	Urgent     bool `json:"urgent"` // not hidden where the runs differ, since it may be the difference
	Only       int  `json:"only"`   // a layer that hides the stamp where it has nothing
	Rides      int  `json:"rides"`  // the layer of the piece that the stamp moves with
	OverRoutes bool `json:"overRoutes"`

	markup           string
	draw             func(values []int) string // replaces markup, for a look that its fields cannot make
	size, room, most int
	depth            int
}

// Draw gives the SVG for a cell's values. It fills these fields of the markup:
//
//	{n}     the value, shortened if it is long
//	{size}  the font size, at most size, at which the value fits into room
//	{hue}   the value's colour class
//	{fade}  an opacity that grows with the value, up to most
func (s *Stamp) Draw(values []int) string {
	if s.draw != nil {
		return s.draw(values)
	}
	markup, label := s.markup, shortened(values[0])
	for _, field := range [...][2]string{
		{"{n}", label},
		{"{size}", strconv.Itoa(min(s.size, s.room/len(label)))},
		{"{hue}", HueClass(values[0])},
		{"{fade}", "." + strconv.Itoa(10+28*max(values[0], 0)/s.most)},
	} {
		markup = strings.ReplaceAll(markup, field[0], field[1])
	}
	return markup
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
	stamps      []Stamp
}

// Painter takes the greatest value of each layer of a frame, and the board's longer side.
func (s *Scene) Painter(most []int, side int) Painter {
	d := &designer{scale: 1, noteSize: min(17+side, 30), piece: None}
	if s.needs.rim {
		d.scale, d.noteSize = 0.54, 13
	}
	for i, layer := range s.Roles {
		d.layer, d.most = i, max(most[layer.Common().Index], 1)
		layer.addStamps(d)
	}
	slices.SortStableFunc(d.stamps, func(a, b Stamp) int { return cmp.Compare(a.depth, b.depth) })
	return Painter{s, d.stamps}
}

// add returns a new stamp for the caller to adjust at once.
func (d *designer) add(depth int, markup string) *Stamp {
	d.stamps = append(d.stamps, Stamp{Layer: d.layer, depth: depth, OverRoutes: depth >= depthMark, markup: markup, most: d.most, Tint: None, Unless: None, Only: None, Rides: None})
	return &d.stamps[len(d.stamps)-1]
}

// draw is add for a stamp that a function draws.
func (d *designer) draw(depth int, draw func(values []int) string) *Stamp {
	s := d.add(depth, "")
	s.draw = draw
	return s
}

// addNote writes a small number in the next free corner.
func (d *designer) addNote(label string) *Stamp {
	corners := [...]struct {
		x, y  float64
		class string
	}{{1, 1, "note end"}, {-1, -1, "note start"}, {-1, 1, "note start"}, {1, -1, "note end"}}
	corner := corners[d.notes%len(corners)]
	d.notes++
	s := d.add(depthNote, number(corner.class, corner.x*42, corner.y*(42-float64(d.noteSize)*0.38), label))
	s.size, s.room, s.Urgent = d.noteSize, d.noteSize*4, true
	if len(shortened(s.most))*s.size > 56 { // it would run into a piece, and hide where that faces
		s.Unless = d.piece
	}
	return s
}

func (d *designer) scaled(markup string) string {
	return fmt.Sprintf(`<g transform="scale(%g)">%s</g>`, d.scale, markup)
}
