package adultshark

import (
	"slices"

	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

var misreadings = []problem.Edit[rules]{
	{ID: "sequential-moves", Apply: func(r *rules) {
		afterMove(r, func(o *ocean, shark swimmer) { o.scents.Set(shark.cell, scent{shark.number, o.strength}) })
	}},

	{ID: "scent-short", Apply: func(r *rules) { addStrength(r, -1, 0) }},
	{ID: "scent-short", Apply: func(r *rules) { addStrength(r, -1, 1) }},
	{ID: "scent-short", Apply: func(r *rules) { // a shark's present cell blocks even when k is 1
		strength := r.strength
		r.strength = func(k, second int) int { return max(strength(k, second)-1, 1) }
	}},
	{ID: "scent-long", Apply: func(r *rules) { addStrength(r, 1, 0) }},
	{ID: "scent-long", Apply: func(r *rules) { addStrength(r, 1, 1) }},

	{ID: "revisit-keeps-old-scent", Apply: func(r *rules) {
		markUnless(r, func(o *ocean, cell grid.Point) bool { return !isFree(o.scents.At(cell)) })
	}},
	{ID: "revisit-keeps-old-scent", Apply: func(r *rules) { // nor is scent that expires this second laid afresh
		var before grid.Board[scent]
		weaken := r.weakenScent
		r.weakenScent = func(o *ocean) {
			before = o.scents.Clone()
			weaken(o)
		}
		markUnless(r, func(o *ocean, cell grid.Point) bool { return o.second > 0 && !isFree(before.At(cell)) })
	}},

	{ID: "expelled-scent-erased", Apply: eraseScentOfExpelled},
	{ID: "facing-not-updated", Apply: func(r *rules) {
		move := r.move
		r.move = func(o *ocean, shark *swimmer, way direction) {
			move(o, shark, way)
			shark.facing = o.sharks[shark.number-1].facing
		}
	}},
	{ID: "own-scent-ranks-as-free", Apply: func(r *rules) {
		r.choose = func(o *ocean, shark swimmer) (direction, bool) {
			return o.firstWay(shark, o.orderOf(shark), func(s scent) bool { return isFree(s) || shark.owns(s) })
		}
	}},
	{ID: "fallback-ignores-order", Apply: func(r *rules) {
		choose := r.choose
		r.choose = func(o *ocean, shark swimmer) (direction, bool) {
			if _, anyFree := o.firstWay(shark, plainOrder, isFree); anyFree {
				return choose(o, shark)
			}
			return o.firstWay(shark, plainOrder, shark.owns)
		}
	}},
	{ID: "higher-number-wins", Apply: func(r *rules) { r.stays = func(number, other int) bool { return number > other } }},
	{ID: "second-1001", Apply: func(r *rules) { r.lastSecond++ }},
	{ID: "second-999", Apply: func(r *rules) { r.lastSecond-- }},

	{ID: "returned-cell-looks-free", Apply: freeReturnedCell},
	{ID: "returned-cell-looks-free", Apply: func(r *rules) {
		freeReturnedCell(r)
		moveInBoardOrder(r)
	}},
	{ID: "old-record-wipes-scent", Apply: wipeByOldRecords},
}

// addStrength changes the scent that is laid from some second on.
func addStrength(r *rules, extra, firstSecond int) {
	strength := r.strength
	r.strength = func(k, second int) int {
		if second < firstSecond {
			return strength(k, second)
		}
		return strength(k, second) + extra
	}
}

func afterMove(r *rules, then func(*ocean, swimmer)) {
	move := r.move
	r.move = func(o *ocean, shark *swimmer, way direction) {
		move(o, shark, way)
		then(o, *shark)
	}
}

func markUnless(r *rules, skipped func(*ocean, grid.Point) bool) {
	mark := r.mark
	r.mark = func(o *ocean, shark swimmer) {
		if !skipped(o, shark.cell) {
			mark(o, shark)
		}
	}
}

func eraseScentOfExpelled(r *rules) {
	expel := r.expelSharks
	r.expelSharks = func(o *ocean) {
		before := slices.Clone(o.swimmers)
		expel(o)
		for _, shark := range before {
			for i := 0; i < len(o.scents.Cells) && o.keepers.At(shark.cell) != shark.number; i++ {
				if shark.owns(o.scents.Cells[i]) {
					o.scents.Cells[i] = scent{}
				}
			}
		}
	}
}

func freeReturnedCell(r *rules) {
	afterMove(r, func(o *ocean, shark swimmer) { o.scents.Set(shark.cell, scent{}) })
}

func moveInBoardOrder(r *rules) {
	moveSharks := r.moveSharks
	r.moveSharks = func(o *ocean) bool {
		columns := o.board.Columns
		slices.SortFunc(o.swimmers, func(a, b swimmer) int { return a.cell.Index(columns) - b.cell.Index(columns) })
		defer slices.SortFunc(o.swimmers, func(a, b swimmer) int { return a.number - b.number })
		return moveSharks(o)
	}
}

func wipeByOldRecords(r *rules) {
	type record struct {
		cell   grid.Point
		expiry int
	}
	var records []record
	mark, weaken := r.mark, r.weakenScent
	r.mark = func(o *ocean, shark swimmer) {
		mark(o, shark)
		records = append(records, record{shark.cell, o.second + o.rules.strength(o.strength, o.second)})
	}
	r.weakenScent = func(o *ocean) {
		for weaken(o); len(records) > 0 && records[0].expiry <= o.second; records = records[1:] {
			o.scents.Set(records[0].cell, scent{})
		}
	}
}
