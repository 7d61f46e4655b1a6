package frame

import (
	"math"

	"sangeo/internal/text"
)

// A Layer is one kind of content of the board's cells.
type Layer struct {
	ID   string
	Name text.Entry
	Role Role
	// Empty is the value of a cell with nothing in it, which is drawn blank. Set it where 0 means
	// something: to a number that the rules never use, or to NeverEmpty.
	Empty  int
	Tiles  []Tile  // for Ground, the look of each value; for Block, the kinds that are no colour
	Fields []Field // for Things
	Symbol string  // one ASCII letter: drawn for a Piece, Mark or Cover, and before a Count
	Hidden bool    // not drawn; only diff looks for it
}

// NeverEmpty is the Empty of a layer whose every value is drawn, such as an amount that may be 0.
const NeverEmpty = math.MinInt32

// Blank is the value of a cell with nothing in it: Empty, unless the role has its own.
func (l *Layer) Blank() int {
	switch l.Role {
	case Ground:
		return NeverEmpty
	case Arrival:
		return NotReached
	}
	return l.Empty
}

// A Role says what a layer's numbers are, and so how to draw them and how programs may print them.
type Role int

// The roles of a layer.
const (
	Ground  Role = iota // an index into Tiles
	Piece               // the number of the piece that stands here; 1 for a lone piece with a Symbol
	Facing              // the direction, from 1, of the piece in the Piece layer before this one
	Owner               // the number of the piece whose trail lies here
	Timer               // the steps for which a trail still lasts
	Count               // a plain number or an amount, shaded by its size
	Crowd               // how many here face each direction
	Mark                // 1 on a fixed place, such as a goal
	Arrival             // the step that first reaches the cell, or NotReached; see below
	Block               // the kind of a block or marble, drawn as its number on a colour, or as its Tile
	Cover               // 1 under something that leaves the cell's number in view, drawn as its Symbol or else as a cloud
	Things              // any number of things on a cell, each with Fields; see AppendThing
)

// String returns the role's stable id, for JSON.
func (r Role) String() string {
	return [...]string{
		Ground: "ground", Piece: "piece", Facing: "facing", Owner: "owner", Timer: "timer", Count: "count",
		Crowd: "crowd", Mark: "mark", Arrival: "arrival", Block: "block", Cover: "cover", Things: "things",
	}[r]
}

// NotReached is an Arrival layer's value for a cell that no step reaches. Every frame holds the
// whole table, since programs print it whole; views show only the values up to the frame's step.
const NotReached = -1

// A Tile is one kind of ground, or a special kind of block.
type Tile struct {
	Name   text.Entry
	Symbol string // one ASCII character
	Look   Look
	Value  int    // in a Block layer, the value that the tile stands for
	Sides  string // of U, R, D and L: where a Pipe is open, or the two sides that a Slope fills
}

// A Look is a family of colours and textures for tiles.
type Look int

// The looks of tiles.
const (
	Open    Look = iota // free to enter
	Solid               // never entered, or never moved
	Danger              // closed for now
	Calm                // a danger at rest
	Rainbow             // goes with every colour
	Place               // has a meaning that its symbol shows
	Pipe                // leads to some of its sides
	Slope               // fills half of its cell
	Void                // no part of the board
)
