package sharkmiddle

import (
	"cmp"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// What a cell holds, if not a colour.
const empty, black, rainbow = -2, -1, 0

type group struct {
	cells    []grid.Point
	colour   int
	rainbows int
	anchor   grid.Point
}

// rules are the parts of the statement.
type rules struct {
	isShared func(block int) bool // between groups
	isGroup  func(group) bool
	anchor   func(*game, group) grid.Point

	// These are positive if the first wins.
	byRainbows func(a, b int) int
	byAnchor   func(a, b grid.Point) int
	// stated does both as the statement says, whatever is misread, for the story to check its reasons by.
	stated func(a, b group) (rainbows, anchors int)

	hangs     func(block int) bool
	turn      func(cell grid.Point, size int) grid.Point
	fallAgain func(*game)
}

var statement = rules{
	isShared: func(block int) bool { return block == rainbow },
	isGroup:  func(g group) bool { return len(g.cells) >= 2 },
	anchor:   func(_ *game, g group) grid.Point { return g.cells[0] },

	byRainbows: cmp.Compare[int],
	byAnchor:   grid.Point.Compare,
	stated:     func(a, b group) (int, int) { return a.rainbows - b.rainbows, a.anchor.Compare(b.anchor) },

	hangs:     func(block int) bool { return block == black },
	turn:      grid.Point.Anticlockwise,
	fallAgain: (*game).fall,
}

// A game is the state of a run.
type game struct {
	rules        rules
	story        story
	board        grid.Board[int]
	round, score int
}

func play(in *format.Input, r rules, told *problem.Story) problem.Prediction {
	return problem.Prints(playOut(in.Board("board"), r, told).score)
}

func playOut(board grid.Board[int], r rules, told *problem.Story) *game {
	g := &game{rules: r, story: story{Story: told}, board: board.Clone()}
	for told.GoesOn() {
		groups := g.groups()
		if g.story.settles(g, len(groups)); len(groups) == 0 {
			break
		}
		g.playRound(groups)
	}
	return g
}

func (g *game) playRound(groups []group) {
	g.round++
	best := g.best(groups)
	g.story.picks(g, best, groups)
	for _, cell := range best.cells {
		g.board.Set(cell, empty)
	}
	g.score += len(best.cells) * len(best.cells)
	g.story.removes(g, best)
	g.fall()
	g.story.show(g, phaseFallen)
	g.board = g.board.Moved(func(cell grid.Point) grid.Point { return g.rules.turn(cell, g.board.Rows) })
	g.story.turns(g)
	g.rules.fallAgain(g)
}

// groups starts from the coloured blocks in reading order, so a group's first cell is its anchor.
func (g *game) groups() (groups []group) {
	seen := grid.New[bool](g.board.Rows, g.board.Columns)
	for start, colour := range g.board.All() {
		if colour <= rainbow || seen.At(start) {
			continue
		}
		found := group{colour: colour, cells: g.board.Flood(start, seen, func(block int) bool { return block == colour || block == rainbow })}
		for _, cell := range found.cells {
			seen.Set(cell, !g.rules.isShared(g.board.At(cell)))
			if g.board.At(cell) == rainbow {
				found.rainbows++
			}
		}
		if g.rules.isGroup(found) {
			found.anchor = g.rules.anchor(g, found)
			groups = append(groups, found)
		}
	}
	return groups
}

func (g *game) best(groups []group) group {
	best := groups[0]
	for _, other := range groups[1:] {
		if cmp.Or(len(other.cells)-len(best.cells), g.rules.byRainbows(other.rainbows, best.rainbows), g.rules.byAnchor(other.anchor, best.anchor)) >= 0 {
			best = other
		}
	}
	return best
}

func (g *game) fall() {
	for column := range g.board.Columns {
		rest := grid.Point{Row: g.board.Rows - 1, Column: column}
		for cell := rest; cell.Row >= 0; cell.Row-- {
			switch block := g.board.At(cell); {
			case g.rules.hangs(block):
				rest.Row = cell.Row - 1
			case block != empty:
				g.board.Set(cell, empty)
				g.board.Set(rest, block)
				g.story.falls(cell, rest)
				rest.Row--
			}
		}
	}
}
