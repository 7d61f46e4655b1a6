package sharkfireball

import (
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// A place is a row in the high byte and a column in the low one. A step is one too, taken forwards
// and at most a lap each way, so a move is one addition and one look-up that wraps the sum.
type place = uint16

func placeOf(p grid.Point) place { return place(p.Row<<8 | p.Column) }

type flight struct{ at, step place }

// A flock is the solver's state. Its arrays have room for every place, which spares the bounds checks.
type flock struct {
	size     int
	flights  []flight   // all that a round without meetings reads
	balls    []fireball // the same fireballs, whose cells are out of date
	wrapped  [1 << 16]place
	landed   [1 << 16]uint16 // the last round in which a fireball landed there
	met      [1 << 16]uint16 // the meeting there, counted from 1
	meetings []meeting       // of this round
}

type meeting struct {
	totals
	at place
}

func solve(in *format.Input, _ problem.SolveOptions) string {
	f := &flock{size: in.Int("N"), balls: fireballsOf(in)}
	f.balls = slices.Grow(f.balls, (pieceCount-1)*len(f.balls))
	for row := range f.size {
		for column := range f.size {
			at, down, across := placeOf(grid.Point{Row: row, Column: column}), place(f.size<<8), place(f.size)
			f.wrapped[at], f.wrapped[at+down], f.wrapped[at+across], f.wrapped[at+down+across] = at, at, at, at
		}
	}
	f.launch()
	for round := range in.Int("K") {
		if f.move(uint16(round + 1)); len(f.meetings) > 0 {
			f.split()
		}
	}
	return problem.Prints(totalsOf(f.balls).mass).Output
}

// launch gives a flight to each fireball that has none yet.
func (f *flock) launch() {
	for _, ball := range f.balls[len(f.flights):] {
		reach := int(uint32(ball.speed) % uint32(f.size)) // much faster than in 64 bits
		way, forwards := directions[ball.direction], [...]int{f.size - reach, 0, reach}
		step := grid.Point{Row: forwards[way.Row+1], Column: forwards[way.Column+1]}
		f.flights = append(f.flights, flight{placeOf(ball.cell), placeOf(step)})
	}
}

func (f *flock) move(round uint16) {
	flights := f.flights
	for i, one := range flights {
		at := f.wrapped[one.at+one.step]
		flights[i].at = at
		if f.landed[at] == round && f.met[at] == 0 {
			f.meetings = append(f.meetings, meeting{at: at})
			f.met[at] = uint16(len(f.meetings))
		}
		f.landed[at] = round
	}
}

func (f *flock) split() {
	alone := 0
	for i, one := range f.flights {
		if number := f.met[one.at]; number > 0 {
			f.meetings[number-1].add(f.balls[i])
		} else {
			f.flights[alone], f.balls[alone] = one, f.balls[i]
			alone++
		}
	}
	f.flights, f.balls = f.flights[:alone], f.balls[:alone]
	for _, meeting := range f.meetings {
		met, at := meeting.totals, meeting.at
		piece := fireball{cell: grid.Point{Row: int(at >> 8), Column: int(at & 0xff)}, mass: met.mass / massDivisor, speed: statement.speed(met)}
		if !statement.straight(met) {
			piece.direction = 1
		}
		if piece.mass > 0 {
			f.balls = appendPieces(f.balls, piece)
		}
		f.met[at] = 0
	}
	f.meetings = f.meetings[:0]
	f.launch()
}
