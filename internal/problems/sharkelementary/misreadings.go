package sharkelementary

import (
	"slices"

	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

var misreadings = append(problem.Variants("hopeless-pupil-takes-corner", len(fallbacks), fallBack), []problem.Edit[rules]{
	{ID: "empty-record-kept", Apply: keepEmptyRecord},

	{ID: "empty-seats-ignored", Apply: func(r *rules) {
		beats := r.beats
		r.beats = func(seat, record rating) bool {
			return beats(rating{friends: seat.friends}, rating{friends: record.friends})
		}
	}},
	{ID: "empty-seats-first", Apply: func(r *rules) {
		beats := r.beats
		r.beats = func(seat, record rating) bool {
			return beats(rating{seat.empty, seat.friends}, rating{record.empty, record.friends})
		}
	}},
	{ID: "walls-count-as-empty", Apply: func(r *rules) {
		rate := r.rate
		r.rate = func(room *room, seat grid.Point) rating {
			rated := rate(room, seat)
			for _, side := range grid.Sides {
				if !room.seats.Has(seat.Plus(side)) {
					rated.empty++
				}
			}
			return rated
		}
	}},
	{ID: "one-friend-is-enough", Apply: func(r *rules) {
		rate := r.rate
		r.rate = func(room *room, seat grid.Point) rating {
			rated := rate(room, seat)
			return rating{min(rated.friends, 1), rated.empty}
		}
	}},
	{ID: "seated-by-number", Apply: func(r *rules) {
		r.order = func(c class) class {
			return slices.SortedFunc(slices.Values(c), func(a, b pupil) int { return a.number - b.number })
		}
	}},

	{ID: "likes-by-line-number", Apply: func(r *rules) {
		counts := r.counts
		r.counts = func(room *room, p pupil, neighbour int) bool {
			return counts(room, pupil{p.number, room.lines[p.number-1].friends}, neighbour)
		}
	}},
	{ID: "scored-on-sitting", Apply: func(r *rules) {
		counts := r.counts
		r.counts = func(room *room, p pupil, neighbour int) bool {
			return room.turns[neighbour] < room.turns[p.number] && counts(room, p, neighbour)
		}
	}},
	{ID: "no-friend-scores-one", Apply: func(r *rules) { r.points[0] = 1 }},
}...)

// fallbacks are what a program's best seat holds when no seat has replaced its first value.
var fallbacks = [...]func(*room) (seat grid.Point, sits bool){
	func(*room) (grid.Point, bool) { return grid.Point{}, true },
	func(*room) (grid.Point, bool) { return grid.Point{}, false }, // 0, where seats count from 1
	func(r *room) (grid.Point, bool) { // -1, in Python
		return grid.Point{Row: r.seats.Rows - 1, Column: r.seats.Columns - 1}, true
	},
	func(r *room) (grid.Point, bool) { return r.seatOf(r.order[r.turn-1].number) }, // left from the pupil before
}

func fallBack(r *rules, variant int) {
	choose := r.choose
	r.choose = func(room *room) (grid.Point, bool) {
		if slices.ContainsFunc(room.free, func(seat grid.Point) bool { return room.rules.rate(room, seat) != rating{} }) {
			return choose(room)
		}
		return fallbacks[variant](room)
	}
}

func keepEmptyRecord(r *rules) {
	r.record = func(leader, before rating) rating { return rating{leader.friends, max(leader.empty, before.empty)} }
}
