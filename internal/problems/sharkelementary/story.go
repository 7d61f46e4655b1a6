package sharkelementary

import (
	"cmp"
	"fmt"
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

const (
	markerChosen = iota
	markerRival
	markerFriend
	markerScore
)

var scene = frame.Scene{
	Origin: 1,
	Phases: []frame.Phase{{ID: "seated"}},
	Layers: []frame.Layer{{ID: "pupil", Role: frame.Piece}},
	Values: []frame.Value{{ID: "total"}},
	Markers: []frame.Marker{
		markerChosen: {ID: "chosen", Shape: frame.Chosen},
		markerRival:  {ID: "rival", Shape: frame.Candidate},
		markerFriend: {ID: "friend", Shape: frame.Region},
		markerScore:  {ID: "score", Shape: frame.Caption},
	},
}

// mostRivals is how many other seats show their ratings. More would bury the board.
const mostRivals = 8

// A story tells a run, if anybody watches it.
type story struct {
	*problem.Story
	scored [5][]grid.Point
}

func (t *story) show(r *room, total int) {
	if t.Story == nil {
		return
	}
	t.Show(frame.Frame{
		Step: r.turn, Rows: r.seats.Rows, Columns: r.seats.Columns,
		Layers: [][]int{r.seats.Cells}, Values: []int{total},
	})
}

func (t *story) begins(r *room) {
	if t.Story != nil {
		t.Tell("start", "count", len(r.lines))
	}
}

func (t *story) chooses(r *room, p pupil, seat grid.Point, sits bool) {
	switch {
	case t.Story == nil:
		return
	case !sits:
		t.Announce("no-seat", "pupil", p.number)
		return
	case r.seats.At(seat) != nobody:
		t.Announce("replace", "pupil", p.number, "seat", seat, "other", r.seats.At(seat)).At(seat)
		return
	}
	rate := func(seat grid.Point) rating { return r.rules.rate(r, seat) }
	chosen, rivals := rate(seat), slices.DeleteFunc(slices.Clone(r.free), func(other grid.Point) bool { return other == seat })
	slices.SortStableFunc(rivals, func(a, b grid.Point) int {
		return cmp.Or(rate(b).friends-rate(a).friends, rate(b).empty-rate(a).empty)
	})
	t.Tell("sit", "pupil", p.number, "likes", fmt.Sprintf("%d, %d, %d, %d", p.friends[0], p.friends[1], p.friends[2], p.friends[3]),
		"seat", seat, "friends", chosen.friends, "empty", chosen.empty).At(seat)
	if len(rivals) == 0 {
		return
	}
	t.Tell(reason(chosen, rate(rivals[0]), seat.Compare(rivals[0]) < 0), "rival", rivals[0]).At(rivals[0])
	t.Label(markerChosen, chosen.label(), seat)
	for _, rival := range rivals[:min(len(rivals), mostRivals)] {
		if rate(rival) == rate(rivals[0]) || rate(rival).friends > 0 {
			t.Label(markerRival, rate(rival).label(), rival)
		}
	}
	for _, friend := range p.friends {
		if cell, seated := r.seatOf(friend); seated {
			t.Mark(markerFriend, cell)
		}
	}
}

func (r rating) label() string { return fmt.Sprintf("%d/%d", r.friends, r.empty) }

// reason names the rule by which a seat beat the next best.
func reason(chosen, rival rating, comesFirst bool) string {
	switch {
	case chosen.friends > rival.friends:
		return "why/friends"
	case statement.beats(chosen, rival):
		return "why/empty"
	case chosen == rival && comesFirst:
		return "why/first"
	}
	return "why/misread"
}

func (t *story) scores(r *room, seat grid.Point, friends int) {
	if t.Story != nil {
		t.scored[friends] = append(t.scored[friends], seat)
		t.Label(markerScore, fmt.Sprint("+", r.rules.points[friends]), seat)
	}
}

func (t *story) ends(r *room, total int) {
	if t.Story == nil {
		return
	}
	for friends, seats := range t.scored {
		if seats != nil {
			t.Announce("score", "count", len(seats), "friends", friends, "points", r.rules.points[friends]).At(seats...)
		}
	}
	t.Announce("finish", "total", total)
	t.show(r, total)
}
