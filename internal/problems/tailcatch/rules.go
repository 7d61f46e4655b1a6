package tailcatch

import (
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// What a cell holds, by the statement's number.
const (
	bare = iota
	head
	body
	tail
	track
)

// rules are the parts of the statement.
type rules struct {
	// throw gives the ball's first cell and its step, in a round counted from 0.
	throw func(round, size int) (from, step grid.Point)
}

var statement = rules{throw: func(round, size int) (from, step grid.Point) {
	from, step = grid.Point{Row: round % size}, grid.Right
	for range round / size % 4 {
		from, step = from.Anticlockwise(size), step.TurnedRight().Back()
	}
	return from, step
}}

var misreadings = []problem.Edit[rules]{
	{ID: "ball-lines-not-reversed", Apply: func(r *rules) {
		throw := r.throw
		r.throw = func(round, size int) (from, step grid.Point) {
			if round/size%4 >= 2 {
				round += size - 1 - 2*(round%size)
			}
			return throw(round, size)
		}
	}},
}

// A team stands on the first cells of its loop, from the head on.
type team struct {
	loop []grid.Point
	size int
}

// A game is the state of a run.
type game struct {
	story              *problem.Story
	teams              []team
	size, round, score int
}

func play(in *format.Input, r rules, story *problem.Story) problem.Prediction {
	g := game{story: story, teams: teamsOn(in.Board("board")), size: in.Int("n")}
	g.show(phaseThrown)
	for g.round = 1; g.round <= in.Int("k") && story.GoesOn(); g.round++ {
		for _, t := range g.teams {
			next := t.loop[len(t.loop)-1]
			story.Tell("move", "from", t.loop[0], "to", next).At(next)
			copy(t.loop[1:], t.loop)
			t.loop[0] = next
		}
		g.show(phaseMoved)
		g.throw(r.throw(g.round-1, g.size))
		g.show(phaseThrown)
	}
	return problem.Prints(g.score)
}

func (g *game) throw(from, step grid.Point) {
	for cell := from; cell.Inside(g.size, g.size); cell = cell.Plus(step) {
		for _, t := range g.teams {
			if place := slices.Index(t.loop[:t.size], cell) + 1; place > 0 {
				g.score += place * place
				slices.Reverse(t.loop[:t.size])
				slices.Reverse(t.loop[t.size:])
				g.story.Announce("hit", "from", from, "way", step.Arrow(), "cell", cell, "place", place, "score", g.score).At(cell)
				g.story.Mark(markerBall, from, cell)
				g.story.Mark(markerHit, cell)
				return
			}
		}
	}
	g.story.Tell("miss", "from", from, "way", step.Arrow())
	g.story.Mark(markerBall, from, from.Plus(step.Times(g.size-1)))
}

// teamsOn follows the line from each head, through its body. It stops wherever the line does.
func teamsOn(board grid.Board[int]) (teams []team) {
	for _, start := range grid.Find(board, head) {
		t := team{loop: []grid.Point{start}}
		for i := 0; i < len(t.loop); i++ {
			if board.At(t.loop[i]) == tail {
				t.size = i + 1
			}
			for next, held := range board.Neighbours(t.loop[i]) {
				if held != bare && (i > 0 || held == body) && !slices.Contains(t.loop, next) {
					t.loop = append(t.loop, next)
					break
				}
			}
		}
		teams = append(teams, t)
	}
	return teams
}

// boardOf is the inverse of teamsOn.
func boardOf(size int, teams []team) grid.Board[int] {
	board := grid.New[int](size, size)
	for _, t := range teams {
		for i, cell := range t.loop {
			if board.Set(cell, track); i < t.size {
				board.Set(cell, body)
			}
		}
		board.Set(t.loop[0], head)
		board.Set(t.loop[max(t.size-1, 0)], tail)
	}
	return board
}
