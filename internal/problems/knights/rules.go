package knights

import (
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// What a cell holds, by the statement's number.
const (
	bare = iota
	trap
	wall
)

// rules are the parts of the statement.
type rules struct {
	obeys    func(*knight) bool
	isPushed func(*knight) bool
}

var statement = rules{obeys: (*knight).stands, isPushed: (*knight).stands}

var misreadings = []problem.Edit[rules]{
	{ID: "fallen-knight-obeys", Apply: func(r *rules) { r.obeys = func(*knight) bool { return true } }},
	{ID: "fallen-knight-is-pushed", Apply: func(r *rules) { r.isPushed = func(*knight) bool { return true } }},
}

type knight struct {
	grid.Rectangle
	number, health, damage int
}

func (k *knight) stands() bool { return k.damage < k.health }

// A duel is the state of a run.
type duel struct {
	rules   rules
	story   *problem.Story
	board   grid.Board[int]
	knights []*knight
	order   int
}

func play(in *format.Input, r rules, story *problem.Story) problem.Prediction {
	d := duel{rules: r, story: story, board: in.Board("board")}
	for i, corner := range in.Points("r", "c", 1) {
		place := grid.Rectangle{Corner: corner, Rows: in.Ints("h")[i], Columns: in.Ints("w")[i]}
		d.knights = append(d.knights, &knight{Rectangle: place, number: i + 1, health: in.Ints("k")[i]})
	}
	d.show()
	for d.order = 1; d.order <= in.Int("Q") && story.GoesOn(); d.order++ {
		d.command(d.knights[in.Ints("i")[d.order-1]-1], grid.Compass[in.Ints("d")[d.order-1]])
		d.show()
	}
	return problem.Prints(d.survivorsDamage())
}

func (d *duel) survivorsDamage() (total int) {
	for _, k := range d.knights {
		if k.stands() {
			total += k.damage
		}
	}
	return total
}

func (d *duel) command(first *knight, step grid.Point) {
	if !d.rules.obeys(first) {
		d.story.Tell("ignore", "knight", first.number)
		return
	}
	moving := d.chain(first, step)
	for _, k := range moving {
		d.story.Mark(markerMove, k.Corner, k.Corner.Plus(step))
		if k.Corner = k.Corner.Plus(step); k == first {
			d.story.Tell("move", "knight", k.number, "way", step.Arrow()).At(k.Cells()...)
			continue
		}
		traps := slices.DeleteFunc(k.Cells(), func(cell grid.Point) bool { return d.board.At(cell) != trap })
		k.damage += len(traps)
		d.story.Mark(markerTrap, traps...)
		if k.stands() {
			d.story.Tell("push", "knight", k.number, "traps", len(traps), "health", k.health-k.damage).At(k.Cells()...)
		} else {
			d.story.Announce("fall", "knight", k.number, "traps", len(traps)).At(k.Cells()...)
		}
	}
}

// chain lists the knights that a step would move, or none if a wall stops one of them.
func (d *duel) chain(first *knight, step grid.Point) []*knight {
	moving := []*knight{first}
	for i := 0; i < len(moving); i++ {
		for _, cell := range moving[i].Cells() {
			next := cell.Plus(step)
			if !d.board.Has(next) || d.board.At(next) == wall {
				d.story.Tell("block", "knight", first.number, "way", step.Arrow(), "stopped", moving[i].number, "cell", cell).At(cell)
				return nil
			}
			for _, other := range d.knights {
				if other.Has(next) && d.rules.isPushed(other) && !slices.Contains(moving, other) {
					moving = append(moving, other)
				}
			}
		}
	}
	return moving
}
