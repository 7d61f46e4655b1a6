package view

import (
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/text"
)

// A Role is one layer with all that its frame.Role decides about its look. Each is a type in a role_
// file, and embeds Plain for what it does not change. A new one needs a place in newRole, and no
// branch elsewhere in the package or in the page's scripts.
type Role interface {
	Common() *Plain
	needs() needs

	// read gives what the layer shows in each cell of a frame, and IsEmpty tells a blank cell.
	read(f *frame.Frame) Cells
	IsEmpty(values []int) bool

	// These take the values of a cell that is not blank.
	describe(values []int) any
	write(c *cellText, values []int)

	addKeys(keys []text.Message) []text.Message // to the terminal's legend
	addStamps(d *designer)
	samples() []sample // for the drawn legend
	JSON(f *frame.Frame) any
}

func newRole(p Plain) Role {
	return [...]Role{
		frame.Ground: &ground{p}, frame.Block: &block{p},
		frame.Piece: &piece{p}, frame.Facing: &facing{p}, frame.Mark: &mark{p}, frame.Cover: &cover{p},
		frame.Owner: &owner{p}, frame.Timer: &timer{p}, frame.Count: &count{p}, frame.Arrival: &arrival{p},
		frame.Crowd: &crowd{p}, frame.Things: &things{p},
	}[p.Role]
}

// needs says what room a role takes in a cell.
type needs struct {
	secondLine bool // in a terminal
	list       bool // several numbers, which take lines of their own in a terminal
	rim        bool // the cell's rim, so that all else must be small
	middle     bool // the middle of most cells, so that an amount goes to a corner
	leastCell  int  // in pixels, to be legible
	mostCell   int  // and not absurd
}

// Cells gives a layer's values in a cell, by its index in the frame.
type Cells func(cell int) []int

// Plain is a layer of one number for each cell.
type Plain struct {
	*frame.Layer
	Index  int // in a frame
	scene  *Scene
	before *frame.Layer // the drawn layer before this one, or nil
}

// Common gives what every role has.
func (p *Plain) Common() *Plain { return p }
func (p *Plain) needs() needs   { return needs{} }

func (p *Plain) read(f *frame.Frame) Cells {
	return func(cell int) []int { return f.Layers[p.Index][cell : cell+1] }
}

// IsEmpty tells a blank cell.
func (p *Plain) IsEmpty(values []int) bool { return len(values) == 0 || values[0] == p.Blank() }
func (p *Plain) describe(values []int) any { return values[0] }

// JSON gives the layer row by row.
func (p *Plain) JSON(f *frame.Frame) any { return chunks(f.Layers[p.Index], f.Columns) }

func (p *Plain) follows(role frame.Role) bool { return p.before != nil && p.before.Role == role }

// pairKey explains the layer together with the one before it, in place of that one's key.
func (p *Plain) pairKey(keys []text.Message, sample string) []text.Message {
	return append(keys[:len(keys)-1], key(sample, legendPair.With("first", p.before.Name, "second", p.Name)))
}

// A Scene is a frame.Scene ready to be drawn.
type Scene struct {
	*frame.Scene
	Roles []Role // those that are not hidden
	needs needs  // of all of them
}

// NewScene gives each layer that is drawn its role.
func NewScene(of *frame.Scene) *Scene {
	s := &Scene{Scene: of, needs: needs{leastCell: 21, mostCell: 110}}
	var before *frame.Layer
	for i := range of.Layers {
		if of.Layers[i].Hidden {
			continue
		}
		layer := newRole(Plain{&of.Layers[i], i, s, before})
		s.Roles, before = append(s.Roles, layer), &of.Layers[i]
		all, one := &s.needs, layer.needs()
		all.secondLine, all.list, all.rim = all.secondLine || one.secondLine, all.list || one.list, all.rim || one.rim
		all.leastCell, all.mostCell = max(all.leastCell, one.leastCell), max(all.mostCell, one.mostCell)
	}
	return s
}

// CellPixels says how small a drawn cell may be and stay legible, and how large without being absurd.
func (s *Scene) CellPixels() (least, most int) { return s.needs.leastCell, s.needs.mostCell }

// find returns the place among s.Roles of the first with a role, or none.
func (s *Scene) find(wanted frame.Role) int {
	return slices.IndexFunc(s.Roles, func(layer Role) bool { return layer.Common().Role == wanted })
}

func (s *Scene) has(wanted frame.Role) bool { return s.find(wanted) != None }

// Read reads each of s.Roles. One that the frame does not know has no values.
func (s *Scene) Read(f *frame.Frame) []Cells {
	all := make([]Cells, len(s.Roles))
	for i, layer := range s.Roles {
		if all[i] = func(int) []int { return nil }; f.Knows(layer.Common().Index) {
			all[i] = layer.read(f)
		}
	}
	return all
}

// arrow draws the direction with a number, counted from 1.
func (s *Scene) arrow(direction int) string {
	if direction < 1 || direction > len(s.Directions) {
		return "?"
	}
	return s.Directions[direction-1].Arrow()
}

// Describe puts a layer's values in one cell into words.
func Describe(layer Role, values []int) any {
	if layer.IsEmpty(values) {
		return WordNone
	}
	return layer.describe(values)
}

// Detail is Describe at length, for values that are not blank.
func Detail(layer Role, values []int) any {
	if detailed, is := layer.(interface{ detail(values []int) any }); is {
		return detailed.detail(values)
	}
	return layer.describe(values)
}

// IsList reports whether a layer may have several values in a cell.
func IsList(layer Role) bool { return layer.needs().list }

// None stands for no layer.
const None = -1

var (
	// WordNone describes a blank cell.
	WordNone = text.Entry{EN: "none", KO: "없음"}
	wordHere = text.Entry{EN: "here", KO: "있음"}
)
