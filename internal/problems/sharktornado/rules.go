package sharktornado

import (
	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// A share is a part of the lifted sand. It lands so many cells ahead of the tornado and to its right.
type share struct{ ahead, right, percent int }

func (s share) from(cell, facing grid.Point) grid.Point {
	right := grid.Point{Row: facing.Column, Column: -facing.Row}
	return cell.Plus(facing.Times(s.ahead)).Plus(right.Times(s.right))
}

// rules are the parts of the statement.
type rules struct {
	legs   [4]grid.Point
	shares []share

	moves     func(size int) int
	facing    func(step grid.Point) grid.Point
	portion   func(g gust, percent int) int
	remainder func(gust) int
	pile      func(held, added int) int
}

var statement = rules{
	legs:   [4]grid.Point{grid.Left, grid.Down, grid.Right, grid.Up},
	shares: []share{{2, 0, 5}, {1, 1, 10}, {1, -1, 10}, {0, 1, 7}, {0, -1, 7}, {0, 2, 2}, {0, -2, 2}, {-1, 1, 1}, {-1, -1, 1}},

	moves:     func(size int) int { return size*size - 1 },
	facing:    func(step grid.Point) grid.Point { return step },
	portion:   func(g gust, percent int) int { return g.lifted * percent / 100 },
	remainder: func(g gust) int { return g.lifted - g.shared },
	pile:      func(held, added int) int { return held + added },
}

// A gust is one move's sand, as it is scattered.
type gust struct {
	lifted       int
	shared, lost int  // in the shares so far, and in those of them that left the board
	facesOut     bool // the cell ahead is off the board
}

// A desert is the state of a run.
type desert struct {
	rules       rules
	story       story
	sand        grid.Board[int]
	tornado     grid.Point
	move, moves int
	lost        int
	lifts       int // the moves that found sand
}

func play(in *format.Input, r rules, told *problem.Story) problem.Prediction {
	return problem.Prints(run(in, r, told).lost)
}

func run(in *format.Input, r rules, told *problem.Story) *desert {
	size := in.Int("N")
	d := &desert{rules: r, story: story{Story: told}, sand: in.Board("A"), tornado: centreOf(size), moves: r.moves(size)}
	d.story.begins(d)
	for cell, step := range grid.Spiral(size, r.legs) {
		if d.move == d.moves || !told.GoesOn() {
			break
		}
		d.move, d.tornado = d.move+1, cell
		d.story.enters(d, step)
		d.scatter(r.facing(step))
		d.story.show(d)
	}
	return d
}

func centreOf(size int) grid.Point { return grid.Point{Row: size / 2, Column: size / 2} }

func (d *desert) scatter(facing grid.Point) {
	ahead := d.tornado.Plus(facing)
	g := gust{lifted: d.sand.At(d.tornado), facesOut: !d.sand.Has(ahead)}
	d.sand.Set(d.tornado, 0)
	d.lifts += min(g.lifted, 1)
	for _, s := range d.rules.shares {
		cell, amount := s.from(d.tornado, facing), d.rules.portion(g, s.percent)
		d.story.shares(d, s, cell, amount)
		g.shared += amount
		g.lost += d.drop(cell, amount)
	}
	rest := d.rules.remainder(g)
	d.story.leaves(d, g, ahead, rest)
	d.lost += g.lost + d.drop(ahead, rest)
}

func (d *desert) drop(cell grid.Point, amount int) (lost int) {
	if !d.sand.Has(cell) {
		return amount
	}
	d.sand.Set(cell, d.rules.pile(d.sand.At(cell), amount))
	return 0
}
