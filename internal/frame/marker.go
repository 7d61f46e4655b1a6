package frame

import (
	"slices"

	"sangeo/internal/grid"
	"sangeo/internal/text"
)

// A Marker is one way in which frames point at cells, with its line in the legend: "a fish as near
// as the chosen one". Markers of one shape look alike, so a scene seldom wants two of a shape.
type Marker struct {
	ID    string
	Name  text.Entry
	Shape Shape
}

// A Shape says how a marker is drawn.
type Shape int

// The shapes of markers.
const (
	Region    Shape = iota // one outline around all the cells: a group, a block that turns
	Candidate              // each cell was in the running, or receives a share
	Chosen                 // the cell that won
	Rejected               // each cell lost, or is destroyed
	// Route is an arrow through the cells in turn. A leg may be of any length, so a bounce is its
	// start, the cells where it turns, and its end. A straight or diagonal leg that ends off the
	// board wraps round it: pass from and from.Plus(step.Times(distance % size)).
	Route
	Caption // nothing but the label
)

// String returns the shape's stable id, for JSON.
func (s Shape) String() string {
	return [...]string{
		Region: "region", Candidate: "candidate", Chosen: "chosen", Rejected: "rejected", Route: "route", Caption: "caption",
	}[s]
}

// A Marking is one use of a marker in a frame. Cells off the board are not drawn, but see Route.
type Marking struct {
	Marker int // index into Scene.Markers
	Cells  []grid.Point
	Label  string // written on the first cell
}

// Mark points at cells. Each call makes a region or a route of its own. A page holds every marking,
// so on a crowded board mark a few dozen things and not thousands.
func (f *Frame) Mark(marker int, cells ...grid.Point) { f.Label(marker, "", cells...) }

// Label is Mark with a label: up to about six ASCII characters that need no translation, such as
// "+12", "7%" or "2/3". The marker's name should say what they mean.
func (f *Frame) Label(marker int, label string, cells ...grid.Point) {
	if len(cells) > 0 {
		f.Markings = append(f.Markings, Marking{marker, slices.Clone(cells), label})
	}
}
