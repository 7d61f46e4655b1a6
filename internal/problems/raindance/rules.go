package raindance

import (
	"math"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

const (
	cloudTakes = 2 // the water that a new cloud takes from its cell

	// A misreading can multiply the water with each move. Past the first sum programs overflow, each
	// in its own way, and past the second the rules would.
	mostPredictable = math.MaxInt32
	mostCounted     = 1_000_000_000_000_000
)

// rules are the parts of the statement.
type rules struct {
	boardName  string // in the format
	directions [8]grid.Point
	cloudNeeds int

	firstClouds func(size int) []grid.Point
	wrap        func(place grid.Point, rows, columns int) grid.Point
	diagonal    func(place grid.Point, size int) grid.Point // the cell that a diagonal step looks at
	seen        func(*field, grid.Point) int                // the water that it finds there
	gain        func(water int) int                         // and what that gives
	barred      func(*field, grid.Point) bool

	moveClouds, rain, copyWater, formClouds func(*field)
}

var statement = rules{
	boardName:  "water",
	directions: [8]grid.Point{grid.Left, grid.UpLeft, grid.Up, grid.UpRight, grid.Right, grid.DownRight, grid.Down, grid.DownLeft},
	cloudNeeds: cloudTakes,

	firstClouds: func(size int) []grid.Point { return squareAt(size - 2) },
	wrap:        grid.Point.Wrapped,
	diagonal:    func(place grid.Point, _ int) grid.Point { return place },
	seen:        func(f *field, cell grid.Point) int { return f.water.At(cell) },
	gain:        func(water int) int { return min(water, 1) },
	barred:      func(f *field, cell grid.Point) bool { return f.rainedIn.At(cell) == f.move },

	moveClouds: (*field).moveEveryCloud,
	rain:       underEachCloud((*field).rainOn),
	copyWater:  underEachCloud((*field).copyTo),
	formClouds: (*field).formWhereWet,
}

// A field is the state of a run.
type field struct {
	rules    rules
	story    story
	size     int
	water    grid.Board[int]
	rainedIn grid.Board[int] // the last move that rained on each cell
	clouds   []grid.Point

	move, moves int
	step        grid.Point // of this move
	distance    int
}

func play(in *format.Input, r rules, told *problem.Story) problem.Prediction {
	size := in.Int("N")
	f := &field{
		rules: r, story: story{Story: told}, size: size, moves: in.Int("M"),
		water: in.Board(r.boardName), rainedIn: grid.New[int](size, size), clouds: r.firstClouds(size),
	}
	f.story.show(f, phaseFormed)
	for f.move < f.moves && grid.Sum(f.water) <= mostCounted && told.GoesOn() {
		f.step, f.distance = r.directions[in.Ints("d")[f.move]-1], in.Ints("s")[f.move]
		f.playMove()
	}
	prediction := problem.Prints(grid.Sum(f.water))
	prediction.NoEvidence = grid.Sum(f.water) > mostPredictable
	return prediction
}

// squareAt lists the first two cells of a row and of the row below it.
func squareAt(row int) []grid.Point {
	return []grid.Point{{Row: row}, {Row: row, Column: 1}, {Row: row + 1}, {Row: row + 1, Column: 1}}
}

func (f *field) playMove() {
	f.move++
	f.story.blows(f)
	f.rules.moveClouds(f)
	f.story.show(f, phaseMoved)
	f.rules.rain(f)
	f.story.show(f, phaseRained)
	f.rules.copyWater(f)
	f.story.show(f, phaseCopied)
	f.clouds = f.clouds[:0]
	f.rules.formClouds(f)
	f.story.show(f, phaseFormed)
}

func (f *field) moveEveryCloud() {
	for i, from := range f.clouds {
		f.clouds[i] = f.rules.wrap(from.Plus(f.step.Times(f.distance)), f.size, f.size)
		f.story.moves(f, from, f.clouds[i])
	}
}

func underEachCloud(act func(*field, grid.Point)) func(*field) {
	return func(f *field) {
		for _, cell := range f.clouds {
			act(f, cell)
		}
	}
}

func (f *field) rainOn(cell grid.Point) {
	*f.water.Ref(cell)++
	f.rainedIn.Set(cell, f.move)
	f.story.rains(cell)
}

func (f *field) copyTo(cell grid.Point) {
	gained, wet := 0, make([]grid.Point, 0, len(grid.Diagonals))
	for _, step := range grid.Diagonals {
		if other := f.rules.diagonal(cell.Plus(step), f.size); f.water.Has(other) {
			if gain := f.rules.gain(f.rules.seen(f, other)); gain > 0 {
				gained, wet = gained+gain, append(wet, other)
			}
		}
	}
	*f.water.Ref(cell) += gained
	f.story.copies(cell, wet, gained)
}

func (f *field) formWhereWet() {
	for cell, water := range f.water.All() {
		switch {
		case water < f.rules.cloudNeeds:
		case f.rules.barred(f, cell):
			f.story.bars(f, cell)
		default:
			f.story.forms(cell, water)
			f.water.Set(cell, water-cloudTakes)
			f.clouds = append(f.clouds, cell)
		}
	}
}
