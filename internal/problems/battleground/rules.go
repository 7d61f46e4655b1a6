package battleground

import (
	"cmp"
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// rules are the parts of the statement.
type rules struct {
	loserTurns [4]int // how many right turns from its own direction the loser has made at each try
}

var statement = rules{loserTurns: [4]int{0, 1, 2, 3}}

var misreadings = []problem.Edit[rules]{
	{ID: "loser-turns-add-up", Apply: func(r *rules) { r.loserTurns = [4]int{0, 1, 1 + 2, 1 + 2 + 3} }},
}

type player struct {
	cell, step                 grid.Point
	number, skill, gun, points int
}

func (p *player) power() int { return p.skill + p.gun }

// A field is the state of a run.
type field struct {
	rules   rules
	story   *problem.Story
	guns    grid.Board[[]int]
	players []*player
	round   int
}

func play(in *format.Input, r rules, story *problem.Story) problem.Prediction {
	f := field{rules: r, story: story, guns: grid.New[[]int](in.Int("n"), in.Int("n"))}
	for cell, gun := range in.Board("guns").All() {
		f.drop(cell, gun)
	}
	for i, cell := range in.Points("x", "y", 1) {
		f.players = append(f.players, &player{cell: cell, step: grid.Compass[in.Ints("d")[i]], number: i + 1, skill: in.Ints("s")[i]})
	}
	f.show(phaseEnded)
	for f.round = 1; f.round <= in.Int("k") && story.GoesOn(); f.round++ {
		for i, p := range f.players {
			if f.move(p); i < len(f.players)-1 {
				f.show(phaseMoved)
			}
		}
		f.show(phaseEnded)
	}
	points := make([]int, len(f.players))
	for i, p := range f.players {
		points[i] = p.points
	}
	return problem.Prediction{Output: problem.Line(points...)}
}

func (f *field) playerAt(cell grid.Point) *player {
	if i := slices.IndexFunc(f.players, func(p *player) bool { return p.cell == cell }); i >= 0 {
		return f.players[i]
	}
	return nil
}

func (f *field) move(p *player) {
	if !f.guns.Has(p.cell.Plus(p.step)) {
		p.step = p.step.Back()
	}
	other := f.playerAt(p.cell.Plus(p.step))
	if f.walk(p, "move"); other == nil {
		f.arm(p)
		return
	}
	winner, loser := p, other
	if cmp.Or(p.power()-other.power(), p.skill-other.skill) < 0 {
		winner, loser = other, p
	}
	winner.points += winner.power() - loser.power()
	f.tellFight(winner, loser)
	f.drop(loser.cell, loser.gun)
	loser.gun = 0
	f.retreat(loser)
	f.arm(winner)
}

// retreat always finds a cell, since the one that the mover came from is free.
func (f *field) retreat(p *player) {
	for _, turns := range f.rules.loserTurns {
		step := grid.Compass[(p.step.Facing()-1+turns)%4]
		if next := p.cell.Plus(step); f.guns.Has(next) && f.playerAt(next) == nil {
			p.step = step
			f.walk(p, "move/loser")
			f.arm(p)
			return
		}
	}
}

func (f *field) walk(p *player, event string) {
	from := p.cell
	p.cell = from.Plus(p.step)
	f.story.Tell(event, "player", p.number, "from", from, "to", p.cell).At(p.cell)
	f.story.Mark(markerMove, from, p.cell)
}

// drop keeps a cell's guns in ascending order.
func (f *field) drop(cell grid.Point, gun int) {
	if pile := f.guns.Ref(cell); gun > 0 {
		*pile = append(*pile, gun)
		slices.Sort(*pile)
	}
}

func (f *field) arm(p *player) {
	pile := f.guns.At(p.cell)
	if last := len(pile) - 1; last >= 0 && pile[last] > p.gun {
		old := p.gun
		p.gun = pile[last]
		f.guns.Set(p.cell, pile[:last])
		f.drop(p.cell, old)
		f.story.Tell("arm", "player", p.number, "gun", p.gun).At(p.cell)
	}
}
