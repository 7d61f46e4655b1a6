package sharkfireball

import (
	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// A place is a row in the high byte and a column in the low one. A flight is one too, taken forwards
// and less than a lap each way, so a move is one addition and one look-up that wraps the sum.
type place = uint16

func placeOf(p grid.Point) place { return place(p.Row<<8 | p.Column) }

type flight struct{ at, step place }

// A flock is the solver's state. Its arrays have room for every place, which spares the bounds checks.
type flock struct {
	size    int
	flights []flight   // all that a round without meetings reads
	balls   []fireball // the same fireballs, whose cells are out of date
	wrapped [1 << 16]place
	landed  [1 << 16]uint16 // the last round in which a fireball landed there
	met     [1 << 16]uint16 // the meeting there, counted from 1
	places  []place         // of this round's meetings
}

func solve(in *format.Input, _ problem.SolveOptions) string {
	f := &flock{size: in.Int("N"), balls: fireballsOf(in)}
	for row := range 2 * f.size {
		for column := range 2 * f.size {
			sum := grid.Point{Row: row, Column: column}
			f.wrapped[placeOf(sum)] = placeOf(grid.Point{Row: row % f.size, Column: column % f.size})
		}
	}
	f.launch()
	for round := range in.Int("K") {
		if f.move(uint16(round + 1)); len(f.places) > 0 {
			f.split()
		}
	}
	return problem.Prints(totalsOf(f.balls).mass).Output
}

// launch gives a flight to each fireball that has none yet.
func (f *flock) launch() {
	for _, ball := range f.balls[len(f.flights):] {
		step := directions[ball.direction].Times(ball.speed).Wrapped(f.size, f.size)
		f.flights = append(f.flights, flight{placeOf(ball.cell), placeOf(step)})
	}
}

func (f *flock) move(round uint16) {
	flights := f.flights
	for i, one := range flights {
		at := f.wrapped[one.at+one.step]
		flights[i].at = at
		if f.landed[at] == round && f.met[at] == 0 {
			f.places = append(f.places, at)
			f.met[at] = uint16(len(f.places))
		}
		f.landed[at] = round
	}
}

func (f *flock) split() {
	meetings, alone := make([]totals, len(f.places)), 0
	for i, one := range f.flights {
		if number := f.met[one.at]; number > 0 {
			meetings[number-1].add(f.balls[i])
		} else {
			f.flights[alone], f.balls[alone] = one, f.balls[i]
			alone++
		}
	}
	f.flights, f.balls = f.flights[:alone], f.balls[:alone]
	for i, at := range f.places {
		met := meetings[i]
		piece := fireball{cell: grid.Point{Row: int(at >> 8), Column: int(at & 0xff)}, mass: met.mass / massDivisor, speed: statement.speed(met)}
		if !statement.straight(met) {
			piece.direction = 1
		}
		if piece.mass > 0 {
			f.balls = appendPieces(f.balls, piece)
		}
		f.met[at] = 0
	}
	f.places = f.places[:0]
	f.launch()
}
