package firestorm

import (
	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// rules are the parts of the statement.
type rules struct {
	keepsWith int // the fewest icy neighbours with which a cell keeps its ice

	place   func(inBlock grid.Point, side int) grid.Point
	canMelt func(amount int) bool
	beats   func(a, best lump) bool
	report  func(answer) problem.Prediction

	turn, melt func(*storm)
}

var statement = rules{
	keepsWith: 3,

	place:   grid.Point.Clockwise,
	canMelt: isIcy,
	beats:   func(a, best lump) bool { return len(a.cells) > len(best.cells) },
	report:  answer.predict,

	turn: (*storm).turnBlocks,
	melt: func(s *storm) { s.meltBy(s.ice.Clone()) },
}

// A storm is the state of a run.
type storm struct {
	start
	rules rules
	story story
	casts int // how many have begun
}

// A lump is icy cells that are joined through their sides.
type lump struct {
	cells []grid.Point
	ice   int
}

func isIcy(amount int) bool { return amount > 0 }

func play(in *format.Input, r rules, told *problem.Story) problem.Prediction {
	return startOf(in).play(r, told)
}

func (from start) play(r rules, told *problem.Story) problem.Prediction {
	s := &storm{start: start{from.ice.Clone(), from.levels}, rules: r, story: story{Story: told}}
	s.story.show(s, phaseMelted)
	for s.casts < len(s.levels) && told.GoesOn() {
		s.cast()
	}
	return r.report(answer{grid.Sum(s.ice), len(r.bestLump(s.ice).cells)})
}

func (s *storm) cast() {
	s.casts++
	s.rules.turn(s)
	s.story.show(s, phaseTurned)
	s.rules.melt(s)
	s.story.show(s, phaseMelted)
}

func (s *storm) level() int { return s.levels[s.casts-1] }

func (s *storm) turnBlocks() {
	side := 1 << s.level()
	s.story.turns(s, side)
	s.ice = s.ice.Moved(func(cell grid.Point) grid.Point {
		inBlock := grid.Point{Row: cell.Row & (side - 1), Column: cell.Column & (side - 1)} // side is a power of 2
		return cell.Minus(inBlock).Plus(s.rules.place(inBlock, side))
	})
}

// meltBy judges every cell from one picture of the board.
func (s *storm) meltBy(picture grid.Board[int]) {
	for cell, amount := range picture.All() {
		if icy := icyNeighbours(picture, cell); icy < s.rules.keepsWith && s.rules.canMelt(amount) {
			s.story.melts(cell, amount, icy)
			*s.ice.Ref(cell)--
		}
	}
}

func icyNeighbours(ice grid.Board[int], cell grid.Point) (count int) {
	for _, amount := range ice.Neighbours(cell) {
		if isIcy(amount) {
			count++
		}
	}
	return count
}

func (r *rules) bestLump(ice grid.Board[int]) (best lump) {
	seen := grid.New[bool](ice.Rows, ice.Columns)
	for first, amount := range ice.All() {
		if !isIcy(amount) || seen.At(first) {
			continue
		}
		found := lump{cells: ice.Flood(first, seen, isIcy)}
		for _, cell := range found.cells {
			found.ice += ice.At(cell)
		}
		if r.beats(found, best) {
			best = found
		}
	}
	return best
}

// An answer is the ice that is left, and the cells of its largest lump.
type answer struct{ ice, lumpCells int }

func (a answer) String() string { return problem.Prints(a.ice, a.lumpCells).Output }

// isUnsettled reports whether only lone cells are left. Some programs count one as a lump, and some do not.
func (a answer) isUnsettled() bool { return a.lumpCells == 1 }

func (a answer) predict() problem.Prediction {
	prediction := problem.Prediction{Output: a.String()}
	if a.isUnsettled() {
		prediction.Accepts = func(output string) bool {
			return problem.SameTokens(output, a.String()) || problem.SameTokens(output, answer{a.ice, 0}.String())
		}
	}
	return prediction
}
