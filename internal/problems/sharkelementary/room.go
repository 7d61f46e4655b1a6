package sharkelementary

import (
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
)

const nobody = 0

type pupil struct {
	number  int
	friends [4]int
}

// A class is the pupils in the order of their lines.
type class []pupil

var friendNames = [4]string{"a", "b", "c", "d"}

func classOf(in *format.Input) class {
	c := make(class, len(in.Ints("pupil")))
	for i, number := range in.Ints("pupil") {
		c[i].number = number
	}
	for place, name := range friendNames {
		for i, friend := range in.Ints(name) {
			c[i].friends[place] = friend
		}
	}
	return c
}

func (c class) values(size int) format.Values {
	values := format.Values{"N": {size}}
	for _, p := range c {
		values["pupil"] = append(values["pupil"], p.number)
		for place, name := range friendNames {
			values[name] = append(values[name], p.friends[place])
		}
	}
	return values
}

// A room is the state of a run.
type room struct {
	rules        rules
	lines, order class
	turn         int // how many have had theirs

	seats  grid.Board[int]
	beside grid.Board[rating] // for the pupil who is choosing
	free   []grid.Point       // in reading order
	taken  []grid.Point       // by pupil
	turns  []int              // by pupil: when they sat, from 1
}

func newRoom(size int, c class, rules rules) *room {
	r := &room{
		rules: rules, lines: c, order: rules.order(c), seats: grid.New[int](size, size), beside: grid.New[rating](size, size),
		taken: make([]grid.Point, len(c)+1), turns: make([]int, len(c)+1),
	}
	for seat := range r.seats.All() {
		r.free = append(r.free, seat)
		r.addAround(seat, rating{empty: 1})
	}
	return r
}

func (r *room) addAround(seat grid.Point, change rating) {
	for next, was := range r.beside.Neighbours(seat) {
		r.beside.Set(next, rating{was.friends + change.friends, was.empty + change.empty})
	}
}

func (r *room) seatOf(number int) (seat grid.Point, seated bool) {
	return r.taken[number], r.seats.At(r.taken[number]) == number
}

// countFriends adds a pupil's seated friends to the ratings around them, or takes them off again.
func (r *room) countFriends(p pupil, change int) {
	for _, friend := range p.friends {
		if seat, seated := r.seatOf(friend); seated {
			r.addAround(seat, rating{friends: change})
		}
	}
}

func (r *room) sit(p pupil, seat grid.Point) {
	if at, isFree := slices.BinarySearchFunc(r.free, seat, grid.Point.Compare); isFree {
		r.free = slices.Delete(r.free, at, at+1)
		r.addAround(seat, rating{empty: -1})
	}
	r.seats.Set(seat, p.number)
	r.taken[p.number], r.turns[p.number] = seat, r.turn
}
