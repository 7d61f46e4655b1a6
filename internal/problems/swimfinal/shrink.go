package swimfinal

import (
	"iter"
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/problem"
)

// The largest counterexample that is still comfortable on paper. It takes two cases to show
// state that leaks.
const paperSize, paperCases = 4, 2

func (in *instance) Effort(string) []int {
	excess, sizes, seconds, obstacles := max(len(in.pools)-paperCases, 0), 0, 0, 0
	for i := range in.pools {
		p := &in.pools[i]
		excess, sizes, seconds = excess+max(p.size-paperSize, 0), sizes+p.size, seconds+max(p.solve(), 0)
		for index := range p.size * p.size {
			obstacles += int(p.at(p.cell(index))) // a whirlpool is more work than an island
		}
	}
	return []int{excess, len(in.pools), sizes, obstacles, seconds}
}

func (in *instance) Smaller() iter.Seq[problem.Instance] {
	return problem.Moves(in.fewerCases, in.changing((*pool).cropped), in.changing((*pool).plainer), in.changing((*pool).closerEnds))
}

func (in *instance) fewerCases(yield func(problem.Instance) bool) {
	for from, to := range problem.Cuts(len(in.pools)) {
		if !yield(series(slices.Delete(slices.Clone(in.pools), from, to)...)) {
			return
		}
	}
}

// changing applies a move to each pool in turn.
func (in *instance) changing(move func(*pool) []pool) iter.Seq[problem.Instance] {
	return func(yield func(problem.Instance) bool) {
		for i := range in.pools {
			for _, changed := range move(&in.pools[i]) {
				if !yield(series(slices.Replace(slices.Clone(in.pools), i, i+1, changed)...)) {
					return
				}
			}
		}
	}
}

// cropped takes out a band of rows and a band of columns. A band of three keeps the whirlpools'
// phase along a route that crosses it.
func (p *pool) cropped() []pool {
	var smaller []pool
	for _, width := range slices.Compact([]int{max(p.size/2, period), period, 1}) {
		size := p.size - width
		if size < sizeBound.Min {
			continue
		}
		cuts := slices.Compact([]int{0, size / 2, size})
		for _, row := range cuts {
			for _, column := range cuts {
				smaller = append(smaller, p.without(frame.Point{Row: row, Column: column}, width))
			}
		}
	}
	return smaller
}

func (p *pool) without(cut frame.Point, width int) pool {
	size := p.size - width
	closed := func(line, cut int) int { return min(max(line-width, min(line, cut)), size-1) }
	opened := func(line, cut int) int {
		if line >= cut {
			return line + width
		}
		return line
	}
	start := frame.Point{Row: closed(p.start.Row, cut.Row), Column: closed(p.start.Column, cut.Column)}
	goal := frame.Point{Row: closed(p.goal.Row, cut.Row), Column: closed(p.goal.Column, cut.Column)}
	return onWater(size, start, goal, func(cell frame.Point) ground {
		return p.at(frame.Point{Row: opened(cell.Row, cut.Row), Column: opened(cell.Column, cut.Column)})
	})
}

// onWater makes a pool whose ends are on water, whatever was there.
func onWater(size int, start, goal frame.Point, groundAt func(frame.Point) ground) pool {
	p := newPool(size, start, goal, groundAt)
	p.set(start, water)
	p.set(goal, water)
	return p
}

// plainer turns runs of cells into water, and then single whirlpools into islands.
func (p *pool) plainer() []pool {
	var plainer []pool
	replace := func(from, to int, kind ground) {
		changed := *p
		changed.tiles = slices.Clone(p.tiles)
		for index := from; index < to; index++ {
			changed.set(p.cell(index), min(kind, p.at(p.cell(index))))
		}
		if !slices.Equal(changed.tiles, p.tiles) {
			plainer = append(plainer, changed)
		}
	}
	for from, to := range problem.Cuts(p.size * p.size) {
		replace(from, to, water)
	}
	for index := range p.size * p.size {
		replace(index, index+1, island)
	}
	return plainer
}

func (p *pool) closerEnds() []pool {
	var closer []pool
	for _, step := range steps {
		if start := p.start.Plus(step); start.Inside(p.size, p.size) {
			closer = append(closer, onWater(p.size, start, p.goal, p.at))
		}
		if goal := p.goal.Plus(step); goal.Inside(p.size, p.size) {
			closer = append(closer, onWater(p.size, p.start, goal, p.at))
		}
	}
	return closer
}
