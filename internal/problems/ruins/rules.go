package ruins

import (
	"cmp"
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

const smallestRelic = 3

// rules are the parts of the statement.
type rules struct {
	centre  func(nth int) grid.Point // of the nine, the earlier winning ties
	newTurn func(*dig)
}

var statement = rules{
	centre:  func(nth int) grid.Point { return grid.PointAt(nth, 3).Transposed().Plus(grid.DownRight) },
	newTurn: func(*dig) {},
}

var misreadings = []problem.Edit[rules]{
	{ID: "row-before-column", Apply: func(r *rules) {
		centre := r.centre
		r.centre = func(nth int) grid.Point { return centre(nth).Transposed() }
	}},
	{ID: "wall-starts-again", Apply: func(r *rules) { r.newTurn = func(d *dig) { d.used = 0 } }},
}

// A dig is the state of a run.
type dig struct {
	rules  rules
	story  *problem.Story
	site   grid.Board[int]
	wall   []int
	used   int   // of the wall; more than it has once it has run out
	values []int // of each turn so far
}

func play(in *format.Input, r rules, story *problem.Story) problem.Prediction {
	d := playOut(in, in.Int("K"), r, story)
	return problem.Prediction{Output: problem.Line(d.values...), NoEvidence: d.ranOut()}
}

func playOut(in *format.Input, turns int, r rules, story *problem.Story) *dig {
	d := &dig{rules: r, story: story, site: in.Board("site"), wall: in.Ints("wall")}
	d.show(0, phaseSettled)
	for turn := 1; turn <= turns && !d.ranOut() && story.GoesOn(); turn++ {
		if r.newTurn(d); !d.turnBest() {
			story.Announce("finish")
			d.show(turn, phaseSettled)
			break
		}
		d.values = append(d.values, 0)
		d.show(turn, phaseTurned)
		for found := relics(d.site); found != nil && !d.ranOut(); found = relics(d.site) {
			d.replace(found)
			d.show(turn, phaseRefilled)
		}
		story.Tell("settle", "value", d.values[turn-1])
		d.show(turn, phaseSettled)
	}
	return d
}

func (d *dig) ranOut() bool { return d.used > len(d.wall) }

// relics lists the cells of all groups that are large enough.
func relics(site grid.Board[int]) (cells []grid.Point) {
	for _, group := range grid.Groups(site) {
		if len(group) >= smallestRelic {
			cells = append(cells, group...)
		}
	}
	return cells
}

// turnBest reports whether any turn makes a relic.
func (d *dig) turnBest() bool {
	before, most := d.site, 0
	var square grid.Rectangle
	var degrees int
	turned := slices.Repeat([]grid.Board[int]{before}, 9)
	for quarters := 1; quarters <= 3; quarters++ {
		for nth := range turned {
			tried := grid.Square(d.rules.centre(nth).Plus(grid.UpLeft), 3)
			turned[nth] = turned[nth].Moved(tried.Clockwise)
			if value := len(relics(turned[nth])); value > most {
				d.site, most, square, degrees = turned[nth], value, tried, 90*quarters
			}
		}
	}
	if most > 0 {
		d.story.Announce("turn", "centre", square.Corner.Plus(grid.DownRight), "degrees", degrees, "value", most).At(square.Cells()...)
		d.story.Mark(markerSquare, square.Cells()...)
		d.story.Mark(markerRelic, relics(d.site)...)
	}
	return most > 0
}

// replace fills the columns from the left, each from the bottom.
func (d *dig) replace(cells []grid.Point) {
	slices.SortFunc(cells, func(a, b grid.Point) int { return cmp.Or(a.Column-b.Column, b.Row-a.Row) })
	for _, cell := range cells {
		if d.used++; !d.ranOut() {
			d.site.Set(cell, d.wall[d.used-1])
		}
	}
	d.values[len(d.values)-1] += len(cells)
	d.story.Tell("replace", "count", len(cells), "first", d.used-len(cells)+1, "last", d.used).At(cells...)
	d.story.Mark(markerNew, cells...)
}
