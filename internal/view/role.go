package view

import (
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/text"
)

// A role is one layer with all that its frame.Role decides about its look. Each is a type in a role_
// file, and embeds plain for what it does not change. A new one needs a place in newRole, and no
// branch elsewhere in the package or in the page's scripts.
type role interface {
	common() *plain
	needs() needs

	// read gives what the layer shows in each cell of a frame, and isEmpty tells a blank cell.
	read(f *frame.Frame) cells
	isEmpty(values []int) bool

	// These take the values of a cell that is not blank.
	describe(values []int) any
	write(c *cellText, values []int)

	addKeys(keys []text.Message) []text.Message // to the terminal's legend
	addStamps(d *designer)
	samples() []sample // for the drawn legend
	json(f *frame.Frame) any
}

func newRole(p plain) role {
	return [...]role{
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

// cells gives a layer's values in a cell, by its index in the frame.
type cells func(cell int) []int

// plain is a layer of one number for each cell.
type plain struct {
	*frame.Layer
	index  int // in a frame
	scene  *scene
	before *frame.Layer // the drawn layer before this one, or nil
}

func (p *plain) common() *plain { return p }
func (p *plain) needs() needs   { return needs{} }

func (p *plain) read(f *frame.Frame) cells {
	return func(cell int) []int { return f.Layers[p.index][cell : cell+1] }
}

func (p *plain) isEmpty(values []int) bool { return len(values) == 0 || values[0] == p.Blank() }
func (p *plain) describe(values []int) any { return values[0] }
func (p *plain) json(f *frame.Frame) any   { return chunks(f.Layers[p.index], f.Columns) }

func (p *plain) follows(role frame.Role) bool { return p.before != nil && p.before.Role == role }

// pairKey explains the layer together with the one before it, in place of that one's key.
func (p *plain) pairKey(keys []text.Message, sample string) []text.Message {
	return append(keys[:len(keys)-1], key(sample, legendPair.With("first", p.before.Name, "second", p.Name)))
}

// A scene is a frame.Scene ready to be drawn.
type scene struct {
	*frame.Scene
	layers []role // those that are not hidden
	needs  needs  // of all of them
}

func newScene(of *frame.Scene) *scene {
	s := &scene{Scene: of, needs: needs{leastCell: 21, mostCell: 110}}
	var before *frame.Layer
	for i := range of.Layers {
		if of.Layers[i].Hidden {
			continue
		}
		layer := newRole(plain{&of.Layers[i], i, s, before})
		s.layers, before = append(s.layers, layer), &of.Layers[i]
		all, one := &s.needs, layer.needs()
		all.secondLine, all.list, all.rim = all.secondLine || one.secondLine, all.list || one.list, all.rim || one.rim
		all.leastCell, all.mostCell = max(all.leastCell, one.leastCell), max(all.mostCell, one.mostCell)
	}
	return s
}

// find returns the place among s.layers of the first with a role, or none.
func (s *scene) find(wanted frame.Role) int {
	return slices.IndexFunc(s.layers, func(layer role) bool { return layer.common().Role == wanted })
}

func (s *scene) has(wanted frame.Role) bool { return s.find(wanted) != none }

// read reads each of s.layers. One that the frame does not know has no values.
func (s *scene) read(f *frame.Frame) []cells {
	all := make([]cells, len(s.layers))
	for i, layer := range s.layers {
		if all[i] = func(int) []int { return nil }; f.Knows(layer.common().index) {
			all[i] = layer.read(f)
		}
	}
	return all
}

// arrow draws the direction with a number, counted from 1.
func (s *scene) arrow(direction int) string {
	if direction < 1 || direction > len(s.Directions) {
		return "?"
	}
	return s.Directions[direction-1].Arrow()
}

// describe puts a layer's values in one cell into words.
func describe(layer role, values []int) any {
	if layer.isEmpty(values) {
		return wordNone
	}
	return layer.describe(values)
}

const none = -1

var (
	wordNone = text.Entry{EN: "none", KO: "없음"}
	wordHere = text.Entry{EN: "here", KO: "있음"}
)
