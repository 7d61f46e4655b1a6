// Package frame describes what a step of any grid problem looks like. The rules emit frames;
// trace, replay and diff work from frames and their Scene alone.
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

	Rows, Columns int

	// Layers holds one slice per Scene layer: a value per cell, row by row. A Crowd layer has one
	// value per direction for each cell.
	Layers [][]int

	Path   []grid.Point // a route to draw, cell by cell
	Events []Event      // what happened since the last shown frame, and why

	// Survey marks a frame that shows what is within reach, for want of a route. Its pieces and
	// path only wait at the start, so views do not compare them with another run's.
	Survey bool
}

// Clone returns a frame that shares nothing that a run could change.
func (f Frame) Clone() Frame {
	f.Layers, f.Path = slices.Clone(f.Layers), slices.Clone(f.Path)
	for i, layer := range f.Layers {
		f.Layers[i] = slices.Clone(layer)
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

// At names the cells that an event is about.
func (e *Event) At(cells ...grid.Point) { e.Cells = slices.Clone(cells) }

// An Observer receives the frames of a run in order, and returns false to stop the run.
type Observer func(*Frame) bool
