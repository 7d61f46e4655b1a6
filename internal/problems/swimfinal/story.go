package swimfinal

import (
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// restingWhirlpool is the fourth look of the ground, after the statement's three.
const restingWhirlpool = whirlpool + 1

var scene = frame.Scene{
	Phases: []frame.Phase{{ID: "arrived"}},
	Layers: []frame.Layer{
		{ID: "ground", Role: frame.Ground, Tiles: []frame.Tile{
			water:            {Symbol: ".", Look: frame.Open},
			island:           {Symbol: "#", Look: frame.Solid},
			whirlpool:        {Symbol: "@", Look: frame.Danger},
			restingWhirlpool: {Symbol: "o", Look: frame.Calm},
		}},
		{ID: "swimmer", Role: frame.Piece, Symbol: "S"},
		{ID: "goal", Role: frame.Mark, Symbol: "G"},
		{ID: "arrival", Role: frame.Arrival},
	},
}

// A story tells a finished race, if anybody watches it.
type story struct {
	*problem.Story
	*race
}

// tell follows a fastest route or, where there is none, the region within reach.
func (s story) tell() {
	if s.Story == nil || !s.GoesOn() {
		return
	}
	s.Tell("start", "start", s.start, "goal", s.goal).At(s.start, s.goal)
	if route := s.route(); route != nil {
		s.followRoute(route)
	} else {
		s.followRegion()
	}
}

// frame shows the swimmer at the end of a path.
func (s story) frame(second int, path []grid.Point) frame.Frame {
	size, cells := s.sea.Rows, len(s.sea.Cells)
	ground, swimmer, goal, arrival := slices.Clone(s.sea.Cells), make([]int, cells), make([]int, cells), make([]int, cells)
	swimmer[path[len(path)-1].Index(size)], goal[s.goal.Index(size)] = 1, 1
	for index, first := range s.arrivals.Cells {
		if arrival[index] = frame.NotReached; first != nil {
			arrival[index] = first.second
		}
		if ground[index] == whirlpool && resting(second) {
			ground[index] = restingWhirlpool
		}
	}
	return frame.Frame{Step: second, Rows: size, Columns: size, Path: path, Layers: [][]int{ground, swimmer, goal, arrival}}
}

func (s story) followRoute(route []grid.Point) {
	for second := 0; second < len(route) && s.GoesOn(); second++ {
		if second > 0 {
			s.tellMove(route, second)
		}
		if second == len(route)-1 {
			s.Announce("finish", "second", second).At(s.goal)
		} else {
			s.tellWhirlpools(second)
		}
		s.Show(s.frame(second, route[:second+1]))
	}
}

func (s story) tellMove(route []grid.Point, second int) {
	switch from, to := route[second-1], route[second]; {
	case from == to:
		next := route[second+slices.IndexFunc(route[second:], func(cell grid.Point) bool { return cell != to })]
		s.Tell("wait", "cell", to, "whirlpool", next).At(to)
	case s.sea.At(to) != whirlpool:
		s.Tell("move", "from", from, "to", to).At(to)
	case resting(second - 1):
		s.Announce("whirlpool", "from", from, "second", second-1, "to", to).At(to)
	default:
		s.Announce("whirlpool/spinning", "from", from, "second", second-1, "to", to).At(to)
	}
}

func (s story) tellWhirlpools(second int) {
	switch {
	case !slices.Contains(s.sea.Cells, whirlpool):
	case resting(second):
		s.Tell("phase/resting", "second", second)
	default:
		s.Tell("phase/spinning", "second", second, "rest", second%period)
	}
}

func (s story) followRegion() {
	reachedAt, last, total := map[int][]grid.Point{}, 0, 0
	for cell, first := range s.arrivals.All() {
		if first != nil {
			reachedAt[first.second], last, total = append(reachedAt[first.second], cell), max(last, first.second), total+1
		}
	}
	if s.missesAWhirlpool() { // stay for a whole period, in which the right rules would enter it
		last += period
	}
	for second := 0; second <= last && s.GoesOn(); second++ {
		if reached := reachedAt[second]; reached == nil {
			s.Tell("reach/none")
		} else if second > 0 {
			s.Tell("reach", "count", len(reached)).At(reached...)
		}
		if second == last {
			s.Announce("no-route", "count", total, "goal", s.goal).At(s.goal)
		} else {
			s.tellWhirlpools(second)
		}
		shown := s.frame(second, []grid.Point{s.start})
		shown.Survey = true
		s.Show(shown)
	}
}

// missesAWhirlpool reports whether a whirlpool beside the region was never entered, which only a
// misreading brings about.
func (r *race) missesAWhirlpool() bool {
	for cell, first := range r.arrivals.All() {
		for next, kind := range r.sea.Neighbours(cell) {
			if first != nil && kind == whirlpool && r.arrivals.At(next) == nil {
				return true
			}
		}
	}
	return false
}
