package sharkclone

import (
	"math/big"

	"sangeo/internal/problem"
)

// The tuned solver keeps one count for each cell and facing, so a round takes a few hundred
// additions however many fish there are. The count can double every round, hence big integers.
//
// The copies are the counts from before the round, so nothing is copied: the fish that survive
// their move are added to them.

type tally struct {
	counts  [cells][8]big.Int
	moved   [cells][8]big.Int
	inCell  [cells]big.Int
	blocked [cells]int // the last round that a cell's scent blocks
	shark   int

	score, bestScore big.Int
}

func (s *start) solve(options problem.SolveOptions) string {
	t := &tally{shark: s.shark.Index(size)}
	for f, count := range s.school.groups {
		t.counts[f.cell.Index(size)][f.facing].SetInt64(int64(count))
	}
	for round := 1; round <= s.rounds; round++ {
		t.moveFish(round)
		t.feed(round)
		if round%256 == 0 {
			options.Report(round, s.rounds)
		}
	}
	total := new(big.Int)
	for cell := range t.counts {
		for facing := range t.counts[cell] {
			add(total, &t.counts[cell][facing])
		}
	}
	return total.String() + "\n"
}

func (t *tally) moveFish(round int) {
	for cell := range t.counts {
		targets, open := t.ways(cell, round)
		for facing := range t.counts[cell] {
			count := &t.counts[cell][facing]
			if count.Sign() == 0 {
				continue
			}
			to, way := cell, facing
			if open != 0 {
				for open&(1<<way) == 0 {
					way = (way + 7) % 8
				}
				to = targets[way]
			}
			add(&t.moved[to][way], count)
			add(&t.inCell[to], count)
		}
	}
}

// ways returns a cell's neighbours, and a bit for each one that fish may enter.
func (t *tally) ways(cell, round int) (targets [8]int, open uint8) {
	for way, step := range fishSteps {
		next := cellAt(cell).Plus(step)
		if to := next.Index(size); next.Inside(size, size) && to != t.shark && t.blocked[to] < round {
			targets[way], open = to, open|1<<way
		}
	}
	return targets, open
}

// feed moves the shark and adds the survivors to the counts.
func (t *tally) feed(round int) {
	best := t.bestRoute()
	for cell := range t.moved {
		if t.inCell[cell].Sign() == 0 {
			continue
		}
		eaten := best.enters(cellAt(cell))
		if eaten {
			t.blocked[cell] = round + 2
		}
		for facing := range t.moved[cell] {
			if !eaten {
				add(&t.counts[cell][facing], &t.moved[cell][facing])
			}
			t.moved[cell][facing].SetUint64(0)
		}
		t.inCell[cell].SetUint64(0)
	}
	t.shark = best.end().Index(size)
}

func (t *tally) bestRoute() (best route) {
	t.bestScore.SetInt64(-1)
	for route := range routesFrom(cellAt(t.shark), dictionaryOrder) {
		t.score.SetUint64(0)
		for _, cell := range route.distinctCells() {
			add(&t.score, &t.inCell[cell.Index(size)])
		}
		if t.score.Cmp(&t.bestScore) > 0 {
			best = route
			t.bestScore.Set(&t.score)
		}
	}
	return best
}

func add(sum, more *big.Int) {
	if more.Sign() != 0 {
		sum.Add(sum, more)
	}
}
