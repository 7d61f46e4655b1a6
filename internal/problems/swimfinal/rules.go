package swimfinal

import (
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/problem"
)

// A race is one case under the readable rules.
type race struct {
	pool
	misread  switches
	arrivals []*moment // the earliest one in each cell, or nil
}

// A moment is the swimmer's place at a second, and how the swimmer got there.
type moment struct {
	cell   frame.Point
	second int
	before *moment
}

func (in *instance) Play(reading problem.Reading, observe frame.Observer) problem.Prediction {
	misread, story := switchesOf(reading), newStory(observe)
	answers, evidence := make([]answer, len(in.pools)), true
	for i, pool := range in.pools {
		r := swim(pool, misread)
		story.tell(r)
		answers[i] = r.answer(i)
		if misread.rowsColumnsSwapped && (r.at(r.start) != water || r.at(r.goal) != water) {
			evidence = false
		}
	}
	prediction := predict(answers)
	prediction.NoEvidence = !evidence
	return prediction
}

func swim(p pool, misread switches) *race {
	if misread.rowsColumnsSwapped {
		p.start, p.goal = transposed(p.start), transposed(p.goal)
	}
	r := &race{pool: p, misread: misread, arrivals: make([]*moment, p.size*p.size)}
	if misread.firstFoundWins {
		r.claimCells()
	} else {
		r.searchBySecond()
	}
	return r
}

// searchBySecond is a breadth-first search. The whirlpools repeat every three seconds, so a cell
// is worth visiting once in each second of the period.
func (r *race) searchBySecond() {
	visited := make([][period]bool, r.size*r.size)
	var next []*moment
	visit := func(cell frame.Point, second int, before *moment) {
		if seen := &visited[cell.Index(r.size)][second%period]; !*seen {
			*seen = true
			next = append(next, r.arrive(cell, second, before))
		}
	}
	visit(r.start, 0, nil)
	for second := 0; len(next) > 0; second++ {
		present := next
		next = nil
		for _, now := range present { // waits come first, so that routes do not wander
			if r.mayWait(now.cell) {
				visit(now.cell, second+1, now)
			}
		}
		for _, now := range present {
			for _, step := range steps {
				if to := now.cell.Plus(step); r.mayMove(now.cell, to, second) && (!r.misread.neverReenters || r.arrival(to) == nil) {
					visit(to, second+1, now)
				}
			}
		}
	}
}

func (r *race) mayWait(cell frame.Point) bool {
	return !r.misread.noWaiting && (!r.misread.noWaitOnWhirlpool || r.at(cell) != whirlpool)
}

// mayMove reports whether the swimmer may leave for a neighbouring cell at a second.
func (r *race) mayMove(from, to frame.Point, second int) bool {
	switch {
	case !to.Inside(r.size, r.size), r.at(to) == island:
		return false
	case r.at(to) == water, r.misread.whirlpoolIgnored:
		return true
	case r.misread.whirlpoolIsWall:
		return false
	case r.misread.whirlpoolChainFree && r.at(from) == whirlpool:
		return true
	case r.misread.whirlpoolTestedOnArrival:
		return resting(second + 1)
	}
	return resting(second)
}

func resting(second int) bool { return second%period == period-1 }

// claimCells is the misread search: a plain queue that adds a whole wait in one jump, and gives
// each cell to the first route that it finds.
func (r *race) claimCells() {
	for queue := []*moment{r.arrive(r.start, 0, nil)}; len(queue) > 0; queue = queue[1:] {
		for _, way := range r.misread.neighbourOrder {
			now, to := queue[0], queue[0].cell.Plus(steps[way])
			for waits := 1; waits < period && !r.mayMove(now.cell, to, now.second) && r.mayWait(now.cell); waits++ {
				now = &moment{now.cell, now.second + 1, now}
			}
			if r.mayMove(now.cell, to, now.second) && r.arrival(to) == nil {
				queue = append(queue, r.arrive(to, now.second+1, now))
			}
		}
	}
}

func (r *race) arrive(cell frame.Point, second int, before *moment) *moment {
	now := &moment{cell, second, before}
	if r.arrival(cell) == nil {
		r.arrivals[cell.Index(r.size)] = now
	}
	return now
}

func (r *race) arrival(cell frame.Point) *moment { return r.arrivals[cell.Index(r.size)] }

// route lists the swimmer's cell at each second up to the goal. It is empty if there is no way.
func (r *race) route() []frame.Point {
	var route []frame.Point
	for now := r.arrival(r.goal); now != nil; now = now.before {
		route = append(route, now.cell)
	}
	slices.Reverse(route)
	return route
}

func transposed(cell frame.Point) frame.Point { return frame.Point{Row: cell.Column, Column: cell.Row} }
