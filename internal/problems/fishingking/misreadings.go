package fishingking

import (
	"cmp"
	"maps"
	"slices"

	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

var misreadings = []problem.Edit[rules]{
	{ID: "eats-before-all-moved", Apply: func(r *rules) {
		r.move = eatOnLanding(func(a, b shark) int { return cmp.Compare(a.number, b.number) })
	}},
	{ID: "eats-before-all-moved", Apply: func(r *rules) {
		r.move = eatOnLanding(func(a, b shark) int { return a.cell.Compare(b.cell) })
	}},
	{ID: "last-arrival-wins", Apply: func(r *rules) {
		r.survivor = func(_ *pool, here []shark) shark {
			return slices.MaxFunc(here, func(a, b shark) int { return a.from.Compare(b.from) })
		}
	}},
	{ID: "eater-grows", Apply: func(r *rules) {
		survivor := r.survivor
		r.survivor = func(p *pool, here []shark) shark {
			eater := survivor(p, here)
			eater.size = 0
			for _, s := range here {
				eater.size += s.size
			}
			return eater
		}
	}},

	{ID: "speed-mod-twice-length", Apply: func(r *rules) { reduceSpeed(r, func(length int) int { return 2 * length }) }},
	{ID: "speed-mod-half-lap", Apply: func(r *rules) { reduceSpeed(r, func(length int) int { return length - 1 }) }},
	{ID: "turn-costs-a-step", Apply: func(r *rules) { r.turnCost = 1 }},
	{ID: "direction-not-saved", Apply: func(r *rules) {
		swim := r.swim
		r.swim = func(p *pool, s shark) shark {
			after := swim(p, s)
			after.step = s.step
			return after
		}
	}},
	{ID: "left-right-swapped", Apply: func(r *rules) { r.directions[2], r.directions[3] = grid.Left, grid.Right }},

	{ID: "sharks-move-first", Apply: func(r *rules) {
		catch, move, eat := r.catch, r.move, r.eat
		r.catch = func(p *pool) {
			move(p)
			eat(p)
			catch(p)
		}
		r.move, r.eat = func(*pool) {}, func(*pool) {}
	}},
	{ID: "catches-whole-column", Apply: func(r *rules) { r.mostCaught = mostSide }},
	{ID: "caught-shark-stays", Apply: func(r *rules) { r.takeOut = func(*pool, shark) {} }},
}

// eatOnLanding moves the sharks on one board, so each meets those that have yet to move too.
func eatOnLanding(order func(a, b shark) int) func(*pool) {
	return func(p *pool) {
		board := make(map[grid.Point]shark, len(p.sharks))
		for _, s := range p.sharks {
			board[s.cell] = s
		}
		slices.SortFunc(p.sharks, order)
		for _, waiting := range p.sharks {
			if s := board[waiting.cell]; s.number == waiting.number {
				delete(board, s.cell)
				s = p.moved(s)
				if rival, met := board[s.cell]; met {
					s = p.lastLeft([]shark{rival, s})
				}
				board[s.cell] = s
			}
		}
		p.sharks = slices.SortedFunc(maps.Values(board), order)
	}
}

func reduceSpeed(r *rules, modulus func(length int) int) {
	distance := r.distance
	r.distance = func(speed, length int) int { return distance(speed, length) % modulus(length) }
}
