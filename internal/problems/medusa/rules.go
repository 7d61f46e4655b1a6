package medusa

import (
	"cmp"
	"slices"
	"strings"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

const road = 0

// warriorOrders are the steps that a warrior prefers, in his first move and in his second.
var warriorOrders = [2][4]grid.Point{grid.Sides, {grid.Left, grid.Right, grid.Up, grid.Down}}

// A walk is the state of a run.
type walk struct {
	story        *problem.Story
	town         grid.Board[int]
	sight        grid.Board[int] // 1 where Medusa sees
	medusa, park grid.Point
	warriors     []grid.Point
	turn         int
}

func play(in *format.Input, _ struct{}, story *problem.Story) problem.Prediction {
	w := walk{story: story, town: in.Board("town"), medusa: in.Points("sr", "sc", 0)[0], park: in.Points("er", "ec", 0)[0], warriors: in.Points("r", "c", 0)}
	w.sight = grid.New[int](w.town.Rows, w.town.Columns)
	distances := w.town.Distances(w.park, func(held int) bool { return held == road })
	if distances.At(w.medusa) == grid.Unreached {
		story.Announce("no-road")
		w.show(phaseClosed)
		return problem.Prints(-1)
	}
	w.show(phaseClosed)
	var output strings.Builder
	for w.turn = 1; story.GoesOn(); w.turn++ {
		next, _ := grid.Nearest(distances, w.medusa, grid.Sides)
		story.Mark(markerMove, w.medusa, next)
		clear(w.sight.Cells)
		if w.medusa = next; next == w.park {
			story.Announce("arrive", "cell", next).At(next)
			w.show(phaseClosed)
			break
		}
		story.Tell("walk", "cell", next, "count", w.removeAtMedusa()).At(next)
		w.show(phaseWalked)
		stones := w.look()
		w.show(phaseLooked)
		steps := w.closeIn()
		attacks := w.removeAtMedusa()
		story.Announce("close", "steps", steps, "attacks", attacks)
		w.show(phaseClosed)
		output.WriteString(problem.Line(steps, stones, attacks))
	}
	return problem.Prediction{Output: output.String() + "0\n"}
}

func (w *walk) removeAtMedusa() (removed int) {
	before := len(w.warriors)
	w.warriors = slices.DeleteFunc(w.warriors, func(cell grid.Point) bool { return cell == w.medusa })
	return before - len(w.warriors)
}

// look returns how many warriors turn to stone.
func (w *walk) look() (most int) {
	crowd, way := grid.Tally(w.town.Rows, w.town.Columns, w.warriors...), grid.Up
	for i, ahead := range grid.Sides {
		if sight, seen := w.sightTowards(ahead, crowd); i == 0 || seen > most {
			w.sight, most, way = sight, seen, ahead
		}
	}
	w.story.Tell("look", "way", way.Arrow(), "count", most)
	return most
}

// sightTowards goes through the cone from near to far. A cell is seen if the one before it is clear and,
// off the middle line, so is the one before that on the inner side, unless that is on the middle line.
func (w *walk) sightTowards(ahead grid.Point, crowd grid.Board[int]) (sight grid.Board[int], seen int) {
	sight, across := grid.New[int](crowd.Rows, crowd.Columns), ahead.TurnedRight()
	cellAt := func(depth, offset int) grid.Point {
		return w.medusa.Plus(ahead.Times(depth)).Plus(across.Times(offset))
	}
	shades := func(depth, offset int) bool {
		cell := cellAt(depth, offset)
		return depth > 0 && max(offset, -offset) <= depth && (sight.At(cell) == 0 || crowd.At(cell) > 0)
	}
	for depth := 1; sight.Has(cellAt(depth, 0)); depth++ {
		for offset := -depth; offset <= depth; offset++ {
			cell, inner := cellAt(depth, offset), offset-cmp.Compare(offset, 0)
			if sight.Has(cell) && !shades(depth-1, offset) && (inner == 0 || !shades(depth-1, inner)) {
				sight.Set(cell, 1)
				seen += crowd.At(cell)
			}
		}
	}
	return sight, seen
}

// closeIn returns how many steps the warriors take.
func (w *walk) closeIn() (steps int) {
	for i, cell := range w.warriors {
		if w.sight.At(cell) > 0 {
			continue
		}
		route := []grid.Point{cell}
		for _, order := range warriorOrders {
			for _, step := range order {
				if next := cell.Plus(step); next.Distance(w.medusa) < cell.Distance(w.medusa) && w.sight.At(next) == 0 {
					cell, route = next, append(route, next)
					break
				}
			}
		}
		if w.warriors[i], steps = cell, steps+len(route)-1; len(route) > 1 && len(w.warriors) <= mostTold {
			w.story.Tell("step", "from", route[0], "to", cell).At(cell)
			w.story.Mark(markerMove, route...)
		}
	}
	return steps
}
