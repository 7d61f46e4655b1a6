package rudolph

import (
	"cmp"
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// rules are the parts of the statement.
type rules struct {
	byCell func(a, b grid.Point) int // positive if Rudolph prefers the first of two Santas as near
}

var statement = rules{byCell: grid.Point.Compare}

var misreadings = []problem.Edit[rules]{
	{ID: "first-santa-wins-ties", Apply: func(r *rules) {
		byCell := r.byCell
		r.byCell = func(a, b grid.Point) int { return byCell(b, a) }
	}},
}

type santa struct {
	cell                  grid.Point // off the board once he is out
	number, score, wakeAt int
}

// A game is the state of a run.
type game struct {
	rules      rules
	story      *problem.Story
	rudolph    grid.Point
	santas     []*santa // those who are in, by number
	size, turn int
}

func play(in *format.Input, r rules, story *problem.Story) problem.Prediction {
	all := make([]*santa, in.Int("P"))
	for i, cell := range in.Points("r", "c", 1) {
		all[in.Ints("p")[i]-1] = &santa{cell: cell, number: in.Ints("p")[i]}
	}
	g := game{rules: r, story: story, rudolph: in.Points("rr", "rc", 1)[0], santas: slices.Clone(all), size: in.Int("N")}
	g.show(phaseScored)
	for g.turn = 1; g.turn <= in.Int("M") && len(g.santas) > 0 && story.GoesOn(); g.turn++ {
		g.charge(in.Int("C"))
		g.show(phaseCharged)
		for _, s := range all {
			if s.cell.Inside(g.size, g.size) {
				g.approach(s, in.Int("D"))
			}
		}
		g.show(phaseApproached)
		for _, s := range g.santas {
			s.score++
		}
		story.Tell("survive", "count", len(g.santas))
		g.show(phaseScored)
	}
	scores := make([]int, len(all))
	for i, s := range all {
		scores[i] = s.score
	}
	return problem.Prediction{Output: problem.Line(scores...)}
}

// distance is squared, and from Rudolph.
func (g *game) distance(cell grid.Point) int {
	away := cell.Minus(g.rudolph)
	return away.Row*away.Row + away.Column*away.Column
}

func (g *game) santaAt(cell grid.Point) *santa {
	if i := slices.IndexFunc(g.santas, func(s *santa) bool { return s.cell == cell }); i >= 0 {
		return g.santas[i]
	}
	return nil
}

func (g *game) charge(power int) {
	target := slices.MinFunc(g.santas, func(a, b *santa) int {
		return cmp.Or(g.distance(a.cell)-g.distance(b.cell), g.rules.byCell(b.cell, a.cell))
	})
	step := grid.Point{Row: cmp.Compare(target.cell.Row, g.rudolph.Row), Column: cmp.Compare(target.cell.Column, g.rudolph.Column)}
	g.story.Mark(markerMove, g.rudolph, g.rudolph.Plus(step))
	g.rudolph = g.rudolph.Plus(step)
	g.story.Tell("charge", "santa", target.number, "cell", g.rudolph).At(g.rudolph)
	if target.cell == g.rudolph {
		g.crash(target, step, power)
	}
}

func (g *game) approach(s *santa, power int) {
	if g.turn < s.wakeAt {
		g.story.Tell("sleep", "santa", s.number).At(s.cell)
		return
	}
	from := s.cell
	for _, step := range grid.Compass {
		if next := from.Plus(step); g.distance(next) < g.distance(s.cell) && g.santaAt(next) == nil {
			s.cell = next // a nearer cell is never off the board
		}
	}
	if s.cell == from {
		g.story.Tell("stay", "santa", s.number).At(from)
		return
	}
	g.story.Tell("walk", "santa", s.number, "from", from, "to", s.cell).At(s.cell)
	if g.story.Mark(markerMove, from, s.cell); s.cell == g.rudolph {
		g.crash(s, from.Minus(s.cell), power)
	}
}

func (g *game) crash(s *santa, step grid.Point, power int) {
	s.score, s.wakeAt = s.score+power, g.turn+2
	g.story.Announce("crash", "santa", s.number, "power", power, "way", step.Arrow(), "turn", s.wakeAt).At(s.cell)
	g.story.Mark(markerCrash, s.cell)
	for to := s.cell.Plus(step.Times(power)); s != nil; to = to.Plus(step) {
		bumped := g.santaAt(to)
		if s.cell = to; to.Inside(g.size, g.size) {
			g.story.Tell("land", "santa", s.number, "cell", to).At(to)
		} else {
			g.story.Announce("out", "santa", s.number, "score", s.score)
			g.santas = slices.DeleteFunc(g.santas, func(other *santa) bool { return other == s })
		}
		s = bumped
	}
}
