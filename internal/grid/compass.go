package grid

import "slices"

// The steps to a cell's neighbours. Row 0 is on top.
var (
	Up        = Point{-1, 0}
	Down      = Point{1, 0}
	Left      = Point{0, -1}
	Right     = Point{0, 1}
	UpLeft    = Point{-1, -1}
	UpRight   = Point{-1, 1}
	DownLeft  = Point{1, -1}
	DownRight = Point{1, 1}
)

// Sides are the steps to the neighbours that share a side, in the order that most programs use.
var Sides = [4]Point{Up, Down, Left, Right}

// Compass is the four sides clockwise from up, which is how Codetree mostly numbers directions.
var Compass = [4]Point{Up, Right, Down, Left}

// Diagonals are the steps to the neighbours that share only a corner.
var Diagonals = [4]Point{UpLeft, UpRight, DownLeft, DownRight}

// Facing numbers a step from 1 by its place in Compass, as frames do.
func (p Point) Facing() int { return slices.Index(Compass[:], p) + 1 }

// TurnedRight returns a step after a quarter turn clockwise.
func (p Point) TurnedRight() Point { return Point{p.Column, -p.Row} }

// Back returns the opposite step.
func (p Point) Back() Point { return p.Times(-1) }

// Arrow draws the way that a step points.
func (p Point) Arrow() string {
	arrows := [3][3]string{{"↖", "↑", "↗"}, {"←", "·", "→"}, {"↙", "↓", "↘"}}
	return arrows[min(max(p.Row, -1), 1)+1][min(max(p.Column, -1), 1)+1]
}

// SideOrders is the number of orders in which a search can try the four sides.
const SideOrders = 24

// SideOrder returns the nth of the orders of four steps. The 0th is the one given.
func SideOrder(steps [4]Point, n int) (order [4]Point) {
	left := steps[:]
	for i := range order {
		pick := n % len(left)
		order[i], n = left[pick], n/len(left)
		left = slices.Delete(left, pick, pick+1)
	}
	return order
}
