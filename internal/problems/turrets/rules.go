package turrets

import (
	"cmp"
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// rules are the parts of the statement.
type rules struct {
	laserOrder [4]grid.Point
	isSpared   func(cell, attacker grid.Point) bool // by a shell that lands beside it
}

var statement = rules{
	laserOrder: [4]grid.Point{grid.Right, grid.Down, grid.Left, grid.Up},
	isSpared:   func(cell, attacker grid.Point) bool { return cell == attacker },
}

var misreadings = []problem.Edit[rules]{
	{ID: "shell-hits-attacker", Apply: func(r *rules) { r.isSpared = func(_, _ grid.Point) bool { return false } }},
	{ID: "laser-up-before-left", Apply: func(r *rules) { r.laserOrder[2], r.laserOrder[3] = grid.Up, grid.Left }},
}

// A battle is the state of a run.
type battle struct {
	rules             rules
	story             *problem.Story
	power, lastAttack grid.Board[int]
	turn              int
}

func play(in *format.Input, r rules, story *problem.Story) problem.Prediction {
	b := battle{rules: r, story: story, power: in.Board("power"), lastAttack: grid.New[int](in.Int("N"), in.Int("M"))}
	b.show(phaseRepaired)
	for b.turn = 1; b.turn <= in.Int("K") && story.GoesOn(); b.turn++ {
		var standing []grid.Point
		for cell, power := range b.power.All() {
			if power > 0 {
				standing = append(standing, cell)
			}
		}
		if len(standing) < 2 {
			break
		}
		attacker, target := slices.MinFunc(standing, b.compare), slices.MaxFunc(standing, b.compare)
		*b.power.Ref(attacker) += b.power.Rows + b.power.Columns
		b.lastAttack.Set(attacker, b.turn)
		b.tellChoice(attacker, target)
		involved := append(b.attack(attacker, target), attacker, target)
		b.show(phaseAttacked)
		for cell, power := range b.power.All() {
			if power > 0 && !slices.Contains(involved, cell) {
				*b.power.Ref(cell)++
			}
		}
		story.Tell("repair")
		b.show(phaseRepaired)
	}
	return problem.Prints(slices.Max(b.power.Cells))
}

// compare is negative if the first turret is the weaker.
func (b *battle) compare(p, q grid.Point) int {
	return cmp.Or(b.power.At(p)-b.power.At(q), b.lastAttack.At(q)-b.lastAttack.At(p), q.Row+q.Column-p.Row-p.Column, q.Column-p.Column)
}

func (b *battle) next(cell, step grid.Point) (to grid.Point, stands bool) {
	to = cell.Plus(step).Wrapped(b.power.Rows, b.power.Columns)
	return to, b.power.At(to) > 0
}

// attack returns the turrets that take half the damage.
func (b *battle) attack(attacker, target grid.Point) (grazed []grid.Point) {
	event, damage := "laser", b.power.At(attacker)
	if distances := grid.Distances(b.power.Rows, b.power.Columns, target, b.next); distances.At(attacker) != grid.Unreached {
		grazed = b.laser(attacker, distances)
	} else {
		event = "shell"
		for _, step := range slices.Concat(grid.Sides[:], grid.Diagonals[:]) {
			if cell, stands := b.next(target, step); stands && !b.rules.isSpared(cell, attacker) {
				grazed = append(grazed, cell)
			}
		}
	}
	b.story.Announce(event, "cell", target, "damage", damage, "count", len(grazed), "half", damage/2).At(target)
	b.story.Mark(markerTarget, target)
	b.story.Mark(markerGrazed, grazed...)
	b.hit(target, damage)
	for _, cell := range grazed {
		b.hit(cell, damage/2)
	}
	return grazed
}

// laser lists the cells between the attacker and the target, to which the distances lead.
func (b *battle) laser(cell grid.Point, distances grid.Board[int]) (path []grid.Point) {
	for distances.At(cell) > 0 {
		for _, step := range b.rules.laserOrder {
			if to, _ := b.next(cell, step); distances.At(to) == distances.At(cell)-1 {
				b.story.Mark(markerLaser, cell, cell.Plus(step))
				cell, path = to, append(path, to)
				break
			}
		}
	}
	return path[:len(path)-1]
}

func (b *battle) hit(cell grid.Point, damage int) {
	if b.power.Set(cell, max(b.power.At(cell)-damage, 0)); b.power.At(cell) == 0 {
		b.story.Tell("break", "cell", cell).At(cell)
	}
}
