package swimfinal

import (
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/text"
)

// A story puts a race into words and frames. A nil story, for a run that nobody watches, does nothing.
type story struct{ frame.Teller }

func newStory(observe frame.Observer) *story {
	if observe == nil {
		return nil
	}
	return &story{frame.Teller{Scene: &scene, Observe: observe}}
}

// tell follows a fastest route or, where there is none, the region within reach.
func (s *story) tell(r *race) {
	if s == nil || s.Stopped() {
		return
	}
	s.Tell("start", eventStart.With("start", label(r.start), "goal", label(r.goal)), r.start, r.goal)
	if route := r.route(); route != nil {
		s.followRoute(r, route)
	} else {
		s.followRegion(r)
	}
}

func (s *story) followRoute(r *race, route []frame.Point) {
	film, last := newFilm(r), len(route)-1
	for second := 0; second <= last && !s.Stopped(); second++ {
		if second > 0 {
			s.tellMove(r, route, second)
		}
		if second == last {
			s.Announce("finish", eventFinish.With("second", second), r.goal)
		} else {
			s.tellWhirlpools(r, second)
		}
		s.Show(film.frame(second, route[:second+1]))
	}
}

func (s *story) tellMove(r *race, route []frame.Point, second int) {
	from, to := route[second-1], route[second]
	switch {
	case from == to:
		next := route[second+slices.IndexFunc(route[second:], func(cell frame.Point) bool { return cell != to })]
		s.Tell("wait", eventWait.With("cell", label(to), "whirlpool", label(next)), to)
	case r.at(to) != whirlpool:
		s.Tell("move", eventMove.With("from", label(from), "to", label(to)), to)
	case resting(second - 1):
		s.Announce("whirlpool", eventEnter.With("from", label(from), "second", second-1, "to", label(to)), to)
	default:
		s.Announce("whirlpool", eventEnterSpinning.With("from", label(from), "second", second-1, "to", label(to)), to)
	}
}

func (s *story) tellWhirlpools(r *race, second int) {
	switch {
	case !slices.ContainsFunc(r.whirlpools(), func(tile uint64) bool { return tile != 0 }):
	case resting(second):
		s.Tell("phase", eventResting.With("second", second))
	default:
		s.Tell("phase", eventSpinning.With("second", second, "rest", second%period))
	}
}

func (s *story) followRegion(r *race) {
	film := newFilm(r)
	reachedAt, total := make([][]frame.Point, slices.Max(film.arrival)+1), 0
	for _, first := range r.arrivals {
		if first != nil {
			reachedAt[first.second] = append(reachedAt[first.second], first.cell)
			total++
		}
	}
	if r.missesAWhirlpool() { // stay for a whole period, in which the right rules would enter it
		reachedAt = append(reachedAt, make([][]frame.Point, period)...)
	}
	for second := 0; second < len(reachedAt) && !s.Stopped(); second++ {
		if len(reachedAt[second]) == 0 {
			s.Tell("reach", eventNoReach.With())
		} else if second > 0 {
			s.Tell("reach", eventReach.With("count", len(reachedAt[second])), reachedAt[second]...)
		}
		if second == len(reachedAt)-1 {
			s.Announce("no-route", eventNoRoute.With("count", total, "goal", label(r.goal)), r.goal)
		} else {
			s.tellWhirlpools(r, second)
		}
		shown := film.frame(second, []frame.Point{r.start})
		shown.Survey = true
		s.Show(shown)
	}
}

// missesAWhirlpool reports whether a whirlpool beside the region was never entered, which only a
// misreading brings about.
func (r *race) missesAWhirlpool() bool {
	for _, first := range r.arrivals {
		if first == nil {
			continue
		}
		for _, step := range steps {
			if next := first.cell.Plus(step); next.Inside(r.size, r.size) && r.at(next) == whirlpool && r.arrival(next) == nil {
				return true
			}
		}
	}
	return false
}

var (
	eventStart = text.Entry{EN: "the swimmer is at {start}, and the goal at {goal}", KO: "{start}에서 출발해 {goal}까지 가야 합니다"}
	eventMove  = text.Entry{EN: "the swimmer moves from {from} to {to}", KO: "{from}에서 {to}{으로/로} 갑니다"}
	eventWait  = text.Entry{
		EN: "the swimmer waits at {cell} for the whirlpool at {whirlpool}",
		KO: "{cell}에서 {whirlpool}의 소용돌이가 잠잠해지기를 기다립니다",
	}
	eventEnter = text.Entry{
		EN: "the swimmer left {from} at second {second}, while the whirlpools rested, and is on the one at {to}",
		KO: "소용돌이가 잠잠한 {second}초에 {from}{을/를} 떠나 소용돌이 {to}에 올라섭니다",
	}
	eventEnterSpinning = text.Entry{
		EN: "the swimmer left {from} at second {second}, although the whirlpools spun, and is on the one at {to}",
		KO: "소용돌이가 도는 {second}초에 {from}{을/를} 떠나 소용돌이 {to}에 올라섭니다",
	}
	eventResting = text.Entry{
		EN: "{second} mod 3 is 2: the whirlpools rest, so a move that leaves now may enter one",
		KO: "{second} mod 3 = 2: 소용돌이가 잠잠해서 지금 떠나면 들어갈 수 있습니다",
	}
	eventSpinning = text.Entry{EN: "{second} mod 3 is {rest}: the whirlpools spin", KO: "{second} mod 3 = {rest}: 소용돌이가 돌고 있습니다"}
	eventFinish   = text.Entry{EN: "that is the goal: the answer is {second}", KO: "도착했습니다. 답은 {second}입니다"}
	eventReach    = text.Entry{EN: "{count} more {count:cell comes|cells come} within reach", KO: "새로 닿는 칸은 {count}개입니다"}
	eventNoReach  = text.Entry{EN: "no new cell comes within reach", KO: "새로 닿는 칸이 없습니다"}
	eventNoRoute  = text.Entry{
		EN: "nothing lies beyond the {count} {count:cell|cells} reached, and the goal {goal} is not among them: the answer is -1",
		KO: "닿을 수 있는 칸은 {count}개가 전부이고 도착점 {goal}{은/는} 그 안에 없습니다. 답은 -1입니다",
	}
)
