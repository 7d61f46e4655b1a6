// Package frame describes what a step of any grid problem looks like. The rules emit frames;
// trace, replay and diff work from frames and their Scene alone.
//
// A frame has two sides. Its Layers and Values are the state, which views compare between two runs
// and diff looks for in a program. Its Markings and Events explain the state, and are never compared.
//
// Every grid.Point in a frame is a cell of the whole board, counted from 0, also under a Window.
package frame

import (
	"slices"

	"sangeo/internal/grid"
	"sangeo/internal/text"
)

// A Frame is the state after one phase of one step. Observers may keep frames.
type Frame struct {
	Step  int // the second or round, from 1; 0 is the starting state
	Phase int // index into Scene.Phases; the start has the last phase, as a finished step does

	Rows, Columns int    // of what the layers hold: the whole board, unless there is a Window
	Window        Window // set by Scene.Crop

	// Layers holds one slice per Scene layer: a value per cell, row by row. A Crowd layer has one
	// value per direction for each cell, and a Things layer is a list made with AppendThing.
	Layers [][]int
	Values []int // one per Scene value

	// Order lists the cells that the rules read as one line, such as a spiral, from first to last.
	// Programs often keep that line in place of the board. Set it in every frame or in none.
	Order []grid.Point

	// Path is the route of the problem's one mover, cell by cell. Two runs differ where their paths
	// fork. For several routes, or one that jumps or wraps, use a Route marker.
	Path     []grid.Point
	Markings []Marking // added by Mark and Label
	Events   []Event   // what happened since the last shown frame, and why

	// Survey marks a frame that shows what is within reach, for want of a route. Its pieces and
	// path only wait at the start, so views do not compare them with another run's.
	Survey bool

	// Aside marks a frame on a branch other than the best. Only a run of every branch has those, and
	// its Path holds the cells chosen on the way to each frame.
	Aside bool

	// Unknown is for frames read from a learner's program. It lists the layers that were not found
	// there, which may be nil. Such a frame may also have no Values.
	Unknown []int
}

// Knows reports whether the frame holds a layer.
func (f *Frame) Knows(layer int) bool { return !slices.Contains(f.Unknown, layer) }

// IsOnBranch reports whether a frame, from a run of every branch, lies on the way to the end of one.
func (f *Frame) IsOnBranch(branch []grid.Point) bool {
	return f.Step == 0 || f.Step <= len(branch) && len(f.Path) >= f.Step && slices.Equal(f.Path[:f.Step], branch[:f.Step])
}

// Clone returns a frame that shares nothing that a run could change.
func (f Frame) Clone() Frame {
	f.Layers, f.Values, f.Unknown = slices.Clone(f.Layers), slices.Clone(f.Values), slices.Clone(f.Unknown)
	f.Order, f.Path = slices.Clone(f.Order), slices.Clone(f.Path)
	f.Markings, f.Events = slices.Clone(f.Markings), slices.Clone(f.Events)
	for i, layer := range f.Layers {
		f.Layers[i] = slices.Clone(layer)
	}
	for i, marking := range f.Markings {
		f.Markings[i].Cells = slices.Clone(marking.Cells)
	}
	for i, event := range f.Events {
		f.Events[i].Cells = slices.Clone(event.Cells)
	}
	return f
}

// An Event is one thing that happened, in words.
type Event struct {
	Kind    string // a stable id for JSON, such as "move"
	Notable bool   // worth jumping to, and told even when routine events are left out
	Cells   []grid.Point
	Text    text.Message
}

// At names the cells that an event is about. The event is nil in a run that nobody watches.
func (e *Event) At(cells ...grid.Point) {
	if e != nil {
		e.Cells = slices.Clone(cells)
	}
}

// An Observer receives the frames of a run in order, and returns false to stop the run.
type Observer func(*Frame) bool
