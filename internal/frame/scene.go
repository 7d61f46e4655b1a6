package frame

import (
	"slices"

	"sangeo/internal/grid"
	"sangeo/internal/text"
)

// A Scene says what a problem's frames mean. It is all that a view knows of the problem.
type Scene struct {
	Origin     int        // the number of the first row and column in the statement
	Step       text.Entry // names a step, given its number: "second {step}"
	Phases     []Phase    // the parts of a step, in order
	Layers     []Layer
	Directions []grid.Point // the steps of directions 1, 2, … in Facing and Crowd layers
	Path       text.Entry
}

// Named returns the scene with its names looked up by key: "step", "path", "phase ID", "layer ID"
// and "tile SYMBOL".
func (s Scene) Named(name func(key string) text.Entry) Scene {
	s.Step, s.Path, s.Phases, s.Layers = name("step"), name("path"), slices.Clone(s.Phases), slices.Clone(s.Layers)
	for i := range s.Phases {
		s.Phases[i].Name = name("phase " + s.Phases[i].ID)
	}
	for i := range s.Layers {
		layer := &s.Layers[i]
		layer.Name, layer.Tiles = name("layer "+layer.ID), slices.Clone(layer.Tiles)
		for j := range layer.Tiles {
			layer.Tiles[j].Name = name("tile " + layer.Tiles[j].Symbol)
		}
	}
	return s
}

// A Phase is a part of a step.
type Phase struct {
	ID   string
	Name text.Entry
	// Hidden marks a state that views skip. Learners print such states too, so diff needs them.
	// Hidden frames carry no events, and the last phase is never hidden.
	Hidden bool
}

// A Layer is one number per cell.
type Layer struct {
	ID     string
	Name   text.Entry
	Role   Role
	Tiles  []Tile // for Ground: the look of each value
	Symbol string // for Piece and Mark: one ASCII letter, drawn in place of a number
	Hidden bool   // not drawn; only diff looks for it
}

// A Role says what a layer's numbers are, and so how to draw them and how programs may print them.
type Role int

// The roles of a layer. In each, 0 means nothing there, unless it says otherwise.
const (
	Ground  Role = iota // an index into Tiles
	Piece               // the number of the piece that stands here
	Facing              // the direction of that piece
	Owner               // the number of the piece whose trail lies here
	Timer               // the steps for which a trail still lasts
	Count               // a plain number
	Crowd               // how many here face each direction
	Mark                // 1 on a fixed place, such as a goal
	Arrival             // the step that first reaches the cell, or NotReached; see below
)

// String returns the role's stable id, for JSON.
func (r Role) String() string {
	return [...]string{
		Ground: "ground", Piece: "piece", Facing: "facing", Owner: "owner", Timer: "timer",
		Count: "count", Crowd: "crowd", Mark: "mark", Arrival: "arrival",
	}[r]
}

// NotReached is an Arrival layer's value for a cell that no step reaches. Every frame holds the
// whole table, since programs print it whole; views show only the values up to the frame's step.
const NotReached = -1

// A Tile is one kind of ground.
type Tile struct {
	Name   text.Entry
	Symbol string // one ASCII character
	Look   Look
}

// A Look is a family of colours and textures for ground.
type Look int

// The looks of ground.
const (
	Open   Look = iota // free to enter
	Solid              // never entered
	Danger             // closed for now
	Calm               // a danger at rest
)
