// Package frame describes what a step of any grid problem looks like. The rules emit frames;
// trace, replay and diff work from frames and their Scene alone.
package frame

import (
	"strconv"

	"sangeo/internal/text"
)

// A Frame is the state after one phase of one step. Observers may keep frames but not change
// them: frames share the layers that stay the same.
type Frame struct {
	Step  int // the second or round, from 1; 0 is the starting state
	Phase int // index into Scene.Phases; the start has the last phase, as a finished step does

	Rows, Columns int

	// Layers holds one slice per Scene layer: a value per cell, row by row. A Crowd layer has one
	// value per direction for each cell.
	Layers [][]int

	Path   []Point // a route to draw, cell by cell
	Events []Event // what happened since the last shown frame, and why

	// Survey marks a frame that shows what is within reach, for want of a route. Its pieces and
	// path only wait at the start, so views do not compare them with another run's.
	Survey bool
}

// An Event is one thing that happened, in words.
type Event struct {
	Kind    string // a stable id for JSON, such as "move"
	Notable bool   // worth jumping to, and told even when routine events are left out
	Cells   []Point
	Text    text.Message
}

// A Point is a cell, counted from 0 whatever the statement does.
type Point struct{ Row, Column int }

// Plus returns the point one step away.
func (p Point) Plus(step Point) Point { return Point{p.Row + step.Row, p.Column + step.Column} }

// Inside reports whether the point is on a board of that size.
func (p Point) Inside(rows, columns int) bool {
	return 0 <= p.Row && p.Row < rows && 0 <= p.Column && p.Column < columns
}

// Index is the point's place in a layer.
func (p Point) Index(columns int) int { return p.Row*columns + p.Column }

// PointAt is the point at a place in a layer: the inverse of Index.
func PointAt(index, columns int) Point { return Point{index / columns, index % columns} }

// Label writes the point as a statement that counts from origin does.
func (p Point) Label(origin int) string {
	return "(" + strconv.Itoa(p.Row+origin) + "," + strconv.Itoa(p.Column+origin) + ")"
}

// An Observer receives the frames of a run in order, and returns false to stop the run.
type Observer func(*Frame) bool
