package bread

import (
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// What a cell holds. The first two are the statement's numbers.
const (
	open = iota
	camp
	closed
)

// rules are the parts of the statement.
type rules struct {
	preferred [4]grid.Point
	distances func(t *town, p *person) grid.Board[int] // by which a person picks the next step
	onArrival func(t *town, shop grid.Point)           // before the others have moved
}

var statement = rules{
	preferred: [4]grid.Point{grid.Up, grid.Left, grid.Right, grid.Down},
	distances: func(t *town, p *person) grid.Board[int] { return t.distancesFrom(p.shop) },
	onArrival: func(*town, grid.Point) {},
}

var misreadings = []problem.Edit[rules]{
	{ID: "route-never-changes", Apply: func(r *rules) {
		distances, first := r.distances, map[*person]grid.Board[int]{}
		r.distances = func(t *town, p *person) grid.Board[int] {
			if _, known := first[p]; !known {
				first[p] = distances(t, p)
			}
			return first[p]
		}
	}},
	{ID: "shop-closes-at-once", Apply: func(r *rules) { r.onArrival = func(t *town, shop grid.Point) { t.board.Set(shop, closed) } }},
}

type person struct {
	number     int
	cell, shop grid.Point
}

// A town is the state of a run.
type town struct {
	rules   rules
	story   *problem.Story
	board   grid.Board[int]
	shops   []grid.Point
	walking []*person
	minute  int
	stuck   int // the number of someone with no way to the shop, or 0
}

func play(in *format.Input, r rules, story *problem.Story) problem.Prediction {
	t := playOut(in, r, story)
	prediction := problem.Prints(t.minute)
	prediction.NoEvidence = t.stuck > 0
	return prediction
}

func playOut(in *format.Input, r rules, story *problem.Story) *town {
	t := &town{rules: r, story: story, board: in.Board("board"), shops: in.Points("x", "y", 1)}
	t.show(phaseEntered)
	for (t.minute < len(t.shops) || len(t.walking) > 0) && t.stuck == 0 && story.GoesOn() {
		t.minute++
		for _, p := range t.walking {
			t.walk(p)
		}
		t.show(phaseWalked)
		t.walking = slices.DeleteFunc(t.walking, func(p *person) bool {
			if p.cell == p.shop {
				t.board.Set(p.shop, closed)
				story.Announce("arrive", "person", p.number, "cell", p.shop).At(p.shop)
			}
			return p.cell == p.shop
		})
		t.show(phaseArrived)
		if t.minute <= len(t.shops) {
			t.enter(&person{number: t.minute, shop: t.shops[t.minute-1]})
		}
		t.show(phaseEntered)
	}
	return t
}

func (t *town) distancesFrom(shop grid.Point) grid.Board[int] {
	return t.board.Distances(shop, func(held int) bool { return held != closed })
}

func (t *town) walk(p *person) {
	next, found := grid.Nearest(t.rules.distances(t, p), p.cell, t.rules.preferred)
	if !found {
		t.stuck = p.number
		return
	}
	t.story.Tell("walk", "person", p.number, "from", p.cell, "to", next).At(next)
	t.story.Mark(markerMove, p.cell, next)
	if p.cell = next; next == p.shop {
		t.rules.onArrival(t, next)
	}
}

func (t *town) enter(p *person) {
	distances := t.distancesFrom(p.shop)
	camps := slices.DeleteFunc(grid.Find(t.board, camp), func(cell grid.Point) bool { return distances.At(cell) == grid.Unreached })
	if len(camps) == 0 {
		t.stuck = p.number
		return
	}
	p.cell = slices.MinFunc(camps, func(a, b grid.Point) int { return distances.At(a) - distances.At(b) })
	t.board.Set(p.cell, closed)
	t.walking = append(t.walking, p)
	t.story.Announce("enter", "person", p.number, "cell", p.cell, "steps", distances.At(p.cell), "shop", p.shop).At(p.cell)
	t.story.Mark(markerCamp, p.cell)
}
