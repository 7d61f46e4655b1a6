package sharkmiddle

import (
	"iter"
	"math/rand/v2"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

const largest, mostColours = 20, 5

var shapes = []problem.Shape{
	{Name: "tiny", Generate: func(rng *rand.Rand) format.Values {
		return valuesOf(scatter(rng, max(problem.Between(rng, 1, 4), problem.Between(rng, 2, 4))))
	}},
	{Name: "random", Generate: func(rng *rand.Rand) format.Values { return valuesOf(scatter(rng, problem.Between(rng, 1, 14))) }},
	{Name: "tied-groups", Generate: exposing(anchorIsLastBlock)},
	{Name: "rainbow-first", Generate: exposing(anchorMayBeRainbow)},
	{Name: "one-colour", Scale: format.Light, Where: "M = 1"},
	longGame(largest),
}

// scatter gives each board its own shares of black blocks and rainbows.
func scatter(rng *rand.Rand, size int) grid.Board[int] {
	return fill(rng, size, problem.Between(rng, 2, mostColours), rng.Float64()*0.3, rng.Float64()*0.35)
}

func fill(rng *rand.Rand, size, colours int, blackShare, rainbowShare float64) grid.Board[int] {
	board := grid.New[int](size, size)
	for i := range board.Cells {
		switch chance := rng.Float64(); {
		case chance < blackShare:
			board.Cells[i] = black
		case chance >= blackShare+rainbowShare:
			board.Cells[i] = problem.Between(rng, 1, colours)
		}
	}
	return board
}

// valuesOf puts a black block in each empty cell.
func valuesOf(board grid.Board[int]) format.Values {
	colours, cells := 1, make([]int, len(board.Cells))
	for i, block := range board.Cells {
		colours, cells[i] = max(colours, block), max(block, black)
	}
	return format.Values{"N": {board.Rows}, "M": {colours}, "board": cells}
}

// exposing searches, since a wrong choice among tied groups mostly gives the same total.
func exposing(misread func(*rules)) func(*rand.Rand) format.Values {
	return func(rng *rand.Rand) format.Values {
		wrong, size := statement, problem.Between(rng, 3, 5)
		misread(&wrong)
		return valuesOf(problem.Search(rng, func(rng *rand.Rand) grid.Board[int] { return scatter(rng, size) }, func(board grid.Board[int]) bool {
			return playOut(board, wrong, nil).score != playOut(board, statement, nil).score
		}))
	}
}

// longGame has many colours and few rainbows, so that groups are small and rounds many.
func longGame(size int) problem.Shape {
	return problem.Shape{Name: "max", Heavy: true, Generate: func(rng *rand.Rand) format.Values {
		return valuesOf(fill(rng, size, mostColours, 0.03, 0.03))
	}}
}

func (r rules) countRounds(in *format.Input, _ string) int {
	return playOut(in.Board("board"), r, nil).round
}

// laterStart begins from the board after the first round.
func (r rules) laterStart(in *format.Input) iter.Seq[*format.Input] {
	return func(yield func(*format.Input) bool) {
		g := &game{rules: r, board: in.Board("board")}
		if groups := g.groups(); groups != nil {
			g.playRound(groups)
			yield(in.With(valuesOf(g.board)))
		}
	}
}
