package sharkelementary

import (
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// A rating counts what is beside a seat.
type rating struct{ friends, empty int }

// rules are the parts of the statement.
type rules struct {
	points [5]int // by the friends beside a pupil

	order  func(class) class
	rate   func(*room, grid.Point) rating
	beats  func(seat, record rating) bool
	record func(leader, before rating) rating // what later seats must beat
	choose func(*room) (seat grid.Point, sits bool)
	counts func(r *room, p pupil, neighbour int) bool // towards the pupil's score
}

var statement = rules{
	points: [5]int{0, 1, 10, 100, 1000},

	order: func(c class) class { return c },
	rate:  func(r *room, seat grid.Point) rating { return r.beside.At(seat) },
	beats: func(seat, record rating) bool {
		return seat.friends > record.friends || seat.friends == record.friends && seat.empty > record.empty
	},
	record: func(leader, _ rating) rating { return leader },
	choose: func(r *room) (grid.Point, bool) { return r.bestSeat(), true },
	counts: func(_ *room, p pupil, neighbour int) bool { return slices.Contains(p.friends[:], neighbour) },
}

func play(in *format.Input, r rules, told *problem.Story) problem.Prediction {
	return problem.Prints(fill(in.Int("N"), classOf(in), r, told))
}

// fill seats a class, and returns the sum of its scores.
func fill(size int, c class, rules rules, told *problem.Story) (total int) {
	r := newRoom(size, c, rules)
	t := story{Story: told}
	t.begins(r)
	for _, p := range r.order {
		if t.show(r, 0); !told.GoesOn() {
			break
		}
		r.countFriends(p, +1)
		seat, sits := rules.choose(r)
		t.chooses(r, p, seat, sits)
		r.countFriends(p, -1)
		if r.turn++; sits {
			r.sit(p, seat)
		}
	}
	for _, p := range c {
		if seat, seated := r.seatOf(p.number); seated {
			friends := r.friendsBeside(p, seat)
			t.scores(r, seat, friends)
			total += rules.points[friends]
		}
	}
	t.ends(r, total)
	return total
}

// bestSeat tries the seats in reading order, so the first of equals stays.
func (r *room) bestSeat() (best grid.Point) {
	record := rating{friends: -1}
	for _, seat := range r.free {
		if rated := r.rules.rate(r, seat); r.rules.beats(rated, record) {
			best, record = seat, r.rules.record(rated, record)
		}
	}
	return best
}

func (r *room) friendsBeside(p pupil, seat grid.Point) (count int) {
	for _, neighbour := range r.seats.Neighbours(seat) {
		if r.rules.counts(r, p, neighbour) {
			count++
		}
	}
	return count
}
