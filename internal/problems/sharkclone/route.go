package sharkclone

import (
	"iter"
	"slices"

	"sangeo/internal/grid"
)

// A step is one of the shark's ways, numbered in the order that breaks ties.
type step int

const (
	up step = iota
	left
	down
	right
)

var sharkSteps = [4]grid.Point{up: grid.Up, left: grid.Left, down: grid.Down, right: grid.Right}

var dictionaryOrder = [4]step{up, left, down, right}

// A route is three steps, and the cells that they enter.
type route struct {
	steps [3]step
	cells [3]grid.Point
}

// routesFrom yields the routes that stay on the board, sorted by an order of steps.
func routesFrom(start grid.Point, order [4]step) iter.Seq[route] {
	return func(yield func(route) bool) {
		for _, first := range order {
			for _, second := range order {
				for _, third := range order {
					if route, onBoard := follow(start, [3]step{first, second, third}); onBoard && !yield(route) {
						return
					}
				}
			}
		}
	}
}

func follow(cell grid.Point, steps [3]step) (r route, onBoard bool) {
	r.steps = steps
	for i, step := range steps {
		if cell = cell.Plus(sharkSteps[step]); !cell.Inside(size, size) {
			return r, false
		}
		r.cells[i] = cell
	}
	return r, true
}

// revisits reports whether the third step goes back into the first step's cell, the only way in
// which three steps can enter a cell twice.
func (r *route) revisits() bool { return r.cells[2] == r.cells[0] }

// distinctCells lists each cell of the route once.
func (r *route) distinctCells() []grid.Point {
	if r.revisits() {
		return r.cells[:2]
	}
	return r.cells[:]
}

func (r *route) enters(cell grid.Point) bool { return slices.Contains(r.cells[:], cell) }

func (r *route) end() grid.Point { return r.cells[2] }
