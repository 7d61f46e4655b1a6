package adultshark

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/problem"
)

func suite() []problem.Case {
	rng := problem.NewRand(19237, 0)
	var cases []problem.Case
	add := func(name string, in problem.Instance) { cases = append(cases, problem.Case{Name: name, Instance: in}) }

	for _, misreading := range misreadings {
		draw := tiny
		if misreading.ID == second999 || misreading.ID == second1001 {
			draw = nearLastSecond
		}
		cases = append(cases, problem.Exposing(misreading.ID, 3, rng, draw)...)
	}
	add("smallest", scatter(rng, sizeBound.Min, sharksBound.Min, strengthBound.Min))
	add("smallest-longest-scent", scatter(rng, sizeBound.Min, sharksBound.Min, strengthBound.Max))
	add("never-meet", populate(rng, 2, 1, []frame.Point{{}, {Column: 1}}))
	add("three-meet", meeting(rng, 3))
	add("four-meet", meeting(rng, 4))
	for second := lastSecond - 2; second <= lastSecond+2; second++ {
		add("finish-at-"+strconv.Itoa(second), problem.Search(rng, lateExpiry, func(in *instance) bool { return in.finish(second) == second }))
	}
	for _, size := range []int{3, 5, 8, 12, 16, 19, 20} {
		for _, strength := range []int{1, 3, 30} {
			add("n-"+strconv.Itoa(size)+"-k-"+strconv.Itoa(strength), finishing(rng, func(rng *rand.Rand) *instance {
				return scatter(rng, size, 3, strength)
			}))
		}
	}
	for i := range 4 {
		add("crowded-"+strconv.Itoa(i+1), crowded(rng))
		add("long-scent-"+strconv.Itoa(i+1), longScent(rng))
	}
	add("sharks-past-127", funnel(rng, 150))
	add("sharks-200", funnel(rng, 200))
	return append(cases,
		problem.Case{Name: "sharks-past-255", Heavy: true, Instance: pastOneByte(rng)},
		problem.Case{Name: "most-sharks", Heavy: true, Instance: fullest(rng)},
	)
}

// meeting sends sharks into the middle of the board in the first second, and one more elsewhere,
// so that the answer depends on which of them stays.
func meeting(rng *rand.Rand, count int) *instance {
	middle := frame.Point{Row: 2, Column: 2}
	return finishing(rng, func(rng *rand.Rand) *instance {
		cells := []frame.Point{{Column: 1}}
		for _, way := range rng.Perm(4)[:count] {
			cells = append(cells, middle.Plus(steps[way]))
		}
		rng.Shuffle(len(cells), func(a, b int) { cells[a], cells[b] = cells[b], cells[a] })
		in := populate(rng, 5, problem.Between(rng, 2, 5), cells)
		for i := range in.sharks {
			for rank, way := range in.sharks[i].orders[in.sharks[i].facing] {
				if shark := &in.sharks[i]; shark.cell.Plus(steps[way]) == middle {
					o := &shark.orders[shark.facing]
					o[0], o[rank] = o[rank], o[0]
				}
			}
		}
		return in
	})
}

// funnel gives a crowd one set of orders, which lets so many sharks finish, and keeps a run in
// which a shark numbered past 127 must recognise its own scent. Past 200 sharks both checkerboard
// colours are taken, and the answer is always -1.
func funnel(rng *rand.Rand, count int) *instance {
	return problem.Search(rng, func(rng *rand.Rand) *instance {
		in := scatter(rng, sizeBound.Max, count, problem.Between(rng, 2, 6))
		for i := range in.sharks {
			in.sharks[i].orders = in.sharks[0].orders
		}
		return in
	}, func(in *instance) bool { return in.finish(300) > 0 && in.turnsBackPast(127) })
}

// pastOneByte leaves a program that keeps scent owners in a byte with a shark that cannot move.
func pastOneByte(rng *rand.Rand) *instance {
	return problem.Search(rng, func(rng *rand.Rand) *instance {
		return scatterAnywhere(rng, sizeBound.Max, 270, 7)
	}, func(in *instance) bool { return in.turnsBackPast(255) })
}

// turnsBackPast reports whether a shark with a higher number ever returns to its own scent.
func (in *instance) turnsBackPast(number int) bool {
	o := newOcean(in, switchesOf(nil), nil)
	for len(o.swimmers) > 1 && o.second < lastSecond && o.passSecond() {
		for _, shark := range o.swimmers {
			if way, _ := o.chooseWay(shark); shark.number > number && o.scentAt(shark.cell.Plus(steps[way])).strength > 0 {
				return true
			}
		}
	}
	return false
}

// fullestBoard has 308 sharks, each beside an empty cell. No board has more, since a 20×20 grid's
// smallest dominating set has 92 cells.
const fullestBoard = `
#.#.####.###..####.#
#####..###.####..###
.#.####.####.######.
####.####.####.##.##
#.####.####.####.###
###.####.####.####..
.####.####.####.####
.#.####.####.####.##
####.####.####.####.
#.####.####.####.###
###.####.####.####.#
.####.####.####.###.
##.####.####.####.##
####.####.####.####.
..####.####.####.###
###.####.####.####.#
.####.####.####.####
##.####.####.####.#.
.###.####.####.#####
##.###..###.#.##.#.#`

func fullest(rng *rand.Rand) *instance {
	rows := strings.Fields(fullestBoard)
	cells := slices.DeleteFunc(shuffledCells(rng, len(rows)), func(cell frame.Point) bool { return rows[cell.Row][cell.Column] != '#' })
	return populate(rng, len(rows), strengthBound.Max, cells)
}
