package tailcatch

import (
	"iter"
	"math/rand/v2"
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

const smallestTeam = 3

var shapes = []problem.Shape{
	{Name: "tiny", Generate: func(rng *rand.Rand) format.Values {
		return draw(rng, problem.Between(rng, 3, 5), problem.Between(rng, 1, 21))
	}},
	{Name: "random", Generate: func(rng *rand.Rand) format.Values {
		return draw(rng, problem.Between(rng, 4, 14), problem.Between(rng, 1, 120))
	}},
	{Name: "max", Heavy: true, Generate: func(rng *rand.Rand) format.Values { return draw(rng, 20, 1000) }},
}

func valuesOf(size, rounds int, teams []team) format.Values {
	return format.Values{"n": {size}, "m": {len(teams)}, "k": {rounds}, "board": boardOf(size, teams).Cells}
}

// ring lists a rectangle's border in order.
func ring(r grid.Rectangle) (loop []grid.Point) {
	cell, step := r.Corner, grid.Right
	for range 2 * (r.Rows + r.Columns - 2) {
		if loop = append(loop, cell); !r.Has(cell.Plus(step)) {
			step = step.TurnedRight()
		}
		cell = cell.Plus(step)
	}
	return loop
}

// draw lays rings that do not touch, and dents their corners. One team in three fills its loop.
func draw(rng *rand.Rand, size, rounds int) format.Values {
	var teams []team
	for wanted, try := problem.Between(rng, 1, 5), 0; len(teams) == 0 || len(teams) < wanted && try < 30; try++ {
		most := max(3, min(size, 2*size/wanted))
		r := grid.Rectangle{Rows: problem.Between(rng, 3, most), Columns: problem.Between(rng, 3, most)}
		r.Corner = grid.Point{Row: rng.IntN(size - r.Rows + 1), Column: rng.IntN(size - r.Columns + 1)}
		loop := ring(r)
		if rng.IntN(2) == 0 {
			slices.Reverse(loop)
		}
		first := rng.IntN(len(loop))
		t := team{slices.Concat(loop[first:], loop[:first]), min(problem.Between(rng, smallestTeam, 3*len(loop)/2), len(loop))}
		if teams = append(teams, t); !areApart(size, teams) {
			teams = teams[:len(teams)-1]
			continue
		}
		for range rng.IntN(len(loop)) {
			i := problem.Between(rng, 1, len(loop)-2)
			corner := t.loop[i]
			if t.loop[i] = t.loop[i-1].Plus(t.loop[i+1].Minus(corner)); !areApart(size, teams) {
				t.loop[i] = corner
			}
		}
	}
	return valuesOf(size, rounds, teams)
}

func areApart(size int, teams []team) bool {
	board, cells := boardOf(size, teams), 0
	for _, t := range teams {
		cells += len(t.loop)
	}
	return len(grid.Find(board, bare))+cells == size*size && forks(board) == nil
}

// forks lists the cells of lines that have other than two neighbours on a line.
func forks(board grid.Board[int]) (cells []grid.Point) {
	for cell, held := range board.All() {
		joined := 0
		for _, other := range board.Neighbours(cell) {
			joined += min(other, 1)
		}
		if held != bare && joined != 2 {
			cells = append(cells, cell)
		}
	}
	return cells
}

func checkLoops(in *format.Input, say problem.Say) (found format.Violations) {
	board := in.Board("board")
	for _, cell := range forks(board) {
		found.Add(format.Violation{Line: in.Line("board", cell.Index(board.Columns)), Text: say("fork", "cell", cell.Label(1)), NoAnswer: true})
	}
	if found == nil && !slices.Equal(boardOf(board.Rows, teamsOn(board)).Cells, board.Cells) {
		found.Add(format.Violation{Text: say("team"), NoAnswer: true})
	}
	return found
}

// plainer drops a team, shortens one, or leaves one alone on the border of a smaller board.
func plainer(in *format.Input) iter.Seq[*format.Input] {
	return func(yield func(*format.Input) bool) {
		size, teams := in.Int("n"), teamsOn(in.Board("board"))
		offer := func(size int, teams ...team) bool {
			return len(teams) == 0 || yield(in.With(valuesOf(size, in.Int("k"), teams)))
		}
		for i, t := range teams {
			others := slices.Delete(slices.Clone(teams), i, i+1)
			goesOn := offer(size, others...)
			for people := range format.Lower(t.size, smallestTeam) {
				goesOn = goesOn && offer(size, append(others, team{t.loop, people})...)
			}
			for smaller := range format.Lower(size, 3) {
				loop := ring(grid.Square(grid.Point{}, smaller))
				goesOn = goesOn && offer(smaller, team{loop, min(t.size, len(loop))})
			}
			if !goesOn {
				return
			}
		}
	}
}
