package adultshark

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/problem"
)

// The largest counterexample that is still comfortable on paper.
const paperSize, paperSharks = 4, 3

// Effort puts few seconds before a smaller board, once the board fits on paper: the two runs have
// parted by the time either of them ends.
func (in *instance) Effort(actual string) []int {
	seconds := in.finish(lastSecond)
	if seconds < 0 {
		seconds = lastSecond + 1
	}
	if printed, err := strconv.Atoi(strings.TrimSpace(actual)); err == nil && printed > 0 {
		seconds = min(seconds, printed)
	}
	oddities := 0
	for _, shark := range in.sharks {
		oddities += shark.cell.Row + shark.cell.Column + min(int(shark.facing), 1)
		for _, o := range shark.orders {
			if o != plainOrder {
				oddities++
			}
		}
	}
	excess := max(in.size-paperSize, 0) + max(len(in.sharks)-paperSharks, 0)
	return []int{excess, seconds, in.size, len(in.sharks), in.strength, oddities}
}

func (in *instance) Smaller() iter.Seq[problem.Instance] {
	return problem.Moves(in.fewerSharks, in.cropped, in.weakerScent, in.laterStart, in.shifted, in.plainerSharks)
}

func (in *instance) with(sharks []shark) *instance { return newInstance(in.size, in.strength, sharks) }

func (in *instance) fewerSharks(yield func(problem.Instance) bool) {
	for from, to := range problem.Cuts(len(in.sharks)) {
		if !yield(in.with(slices.Delete(slices.Clone(in.sharks), from, to))) {
			return
		}
	}
}

// cropped takes away rows and columns that hold no shark: two at a time, which keeps the sharks'
// colours, and then one.
func (in *instance) cropped(yield func(problem.Instance) bool) {
	for _, width := range []int{2, 1} {
		if in.size-width < sizeBound.Min {
			continue
		}
		rows := in.emptyBands(width, func(cell frame.Point) int { return cell.Row })
		columns := in.emptyBands(width, func(cell frame.Point) int { return cell.Column })
		for _, row := range rows {
			for _, column := range columns {
				sharks := slices.Clone(in.sharks)
				for i := range sharks {
					cell := &sharks[i].cell
					cell.Row, cell.Column = closeGap(cell.Row, row, width), closeGap(cell.Column, column, width)
				}
				if !yield(newInstance(in.size-width, in.strength, sharks)) {
					return
				}
			}
		}
	}
}

// emptyBands returns where each gap between the sharks starts, if it is wide enough.
func (in *instance) emptyBands(width int, along func(frame.Point) int) []int {
	taken := []int{in.size}
	for _, shark := range in.sharks {
		taken = append(taken, along(shark.cell))
	}
	slices.Sort(taken)
	var bands []int
	free := 0
	for _, line := range taken {
		if line-free >= width {
			bands = append(bands, free)
		}
		free = line + 1
	}
	return bands
}

func closeGap(line, gap, width int) int {
	if line > gap {
		return line - width
	}
	return line
}

func (in *instance) weakerScent(yield func(problem.Instance) bool) {
	for strength := range problem.Lower(in.strength, strengthBound.Min) {
		if !yield(newInstance(in.size, strength, in.sharks)) {
			return
		}
	}
}

// laterStart begins from where the sharks stand some seconds into the run.
func (in *instance) laterStart(yield func(problem.Instance) bool) {
	end := in.finish(lastSecond)
	for _, second := range slices.Backward(slices.Collect(problem.Lower(max(end, 2), 1))) {
		o := newOcean(in, switchesOf(nil), nil)
		for o.second < second {
			o.passSecond()
		}
		var sharks []shark
		for _, swimmer := range o.swimmers {
			sharks = append(sharks, shark{swimmer.cell, swimmer.facing, in.sharks[swimmer.number-1].orders})
		}
		if !yield(in.with(sharks)) {
			return
		}
	}
}

func (in *instance) shifted(yield func(problem.Instance) bool) {
	for _, step := range []frame.Point{{Row: -1, Column: -1}, steps[up], steps[left]} {
		sharks, fits := slices.Clone(in.sharks), true
		for i := range sharks {
			sharks[i].cell = sharks[i].cell.Plus(step)
			fits = fits && sharks[i].cell.Inside(in.size, in.size)
		}
		if fits && !yield(in.with(sharks)) {
			return
		}
	}
}

func (in *instance) plainerSharks(yield func(problem.Instance) bool) {
	for i, old := range in.sharks {
		plainer := []shark{{old.cell, old.facing, [4]order{plainOrder, plainOrder, plainOrder, plainOrder}}, {old.cell, up, old.orders}}
		for facing := range old.orders {
			changed := old
			changed.orders[facing] = plainOrder
			plainer = append(plainer, changed)
		}
		for _, changed := range plainer {
			if changed != old && !yield(in.with(slices.Replace(slices.Clone(in.sharks), i, i+1, changed))) {
				return
			}
		}
	}
}
