package artistry

import (
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

const turns = 3

// A gallery is the state of a run.
type gallery struct {
	story       *problem.Story
	picture     grid.Board[int]
	step, total int
}

func play(in *format.Input, _ struct{}, story *problem.Story) problem.Prediction {
	g := gallery{story: story, picture: in.Board("picture")}
	g.show(phaseScored)
	for g.step = 1; g.step <= turns+1; g.step++ {
		if g.step > 1 {
			g.picture = g.picture.Moved(g.turned)
			g.tellTurn()
		}
		g.score()
		g.show(phaseScored)
	}
	return problem.Prints(g.total)
}

// quarters are the four squares that the middle row and column leave.
func (g *gallery) quarters() (quarters [4]grid.Rectangle) {
	half := g.picture.Rows / 2
	for i := range quarters {
		quarters[i] = grid.Square(grid.PointAt(i, 2).Times(half+1), half)
	}
	return quarters
}

func (g *gallery) turned(cell grid.Point) grid.Point {
	for _, quarter := range g.quarters() {
		if quarter.Has(cell) {
			return quarter.Clockwise(cell)
		}
	}
	return cell.Anticlockwise(g.picture.Rows)
}

func (g *gallery) score() {
	groups, groupOf := grid.Groups(g.picture), grid.New[int](g.picture.Rows, g.picture.Columns)
	for i, group := range groups {
		for _, cell := range group {
			groupOf.Set(cell, i)
		}
	}
	score := 0
	for i, a := range groups {
		var touching []int // each later group, once for each edge that it shares
		for _, cell := range a {
			for _, other := range groupOf.Neighbours(cell) {
				if other > i {
					touching = append(touching, other)
				}
			}
		}
		slices.Sort(touching)
		for len(touching) > 0 {
			b := groups[touching[0]]
			edges, _ := slices.BinarySearch(touching, touching[0]+1)
			harmony := (len(a) + len(b)) * g.picture.At(a[0]) * g.picture.At(b[0]) * edges
			g.tellPair(a, b, edges, harmony)
			score, touching = score+harmony, touching[edges:]
		}
	}
	g.total += score
	g.story.Announce("score", "groups", len(groups), "score", score, "total", g.total)
}
