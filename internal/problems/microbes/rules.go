package microbes

import (
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

type colony struct {
	cell            grid.Point
	size, direction int // the direction is an index into grid.Sides
}

// rules are the parts of the statement.
type rules struct {
	merge func(met []colony) colony
}

var statement = rules{merge: func(met []colony) colony {
	merged := slices.MaxFunc(met, func(a, b colony) int { return a.size - b.size })
	merged.size = total(met)
	return merged
}}

var misreadings = []problem.Edit[rules]{
	{ID: "merged-two-at-a-time", Apply: func(r *rules) {
		merge := r.merge
		r.merge = func(met []colony) colony {
			merged := met[0]
			for _, next := range met[1:] {
				merged = merge([]colony{merged, next})
			}
			return merged
		}
	}},
}

// A dish is the state of one case.
type dish struct {
	story      *problem.Story
	colonies   []colony
	side, hour int
	tie        *grid.Point // where two colonies of one size have met, if they have
}

func play(in *format.Input, r rules, story *problem.Story) problem.Prediction {
	tied := false
	prediction := problem.EachCase(in, func(one *format.Input) int {
		d := playOut(one, r, story)
		tied = tied || d.tie != nil
		return total(d.colonies)
	})
	prediction.NoEvidence = tied
	return prediction
}

func playOut(one *format.Input, r rules, story *problem.Story) *dish {
	d := &dish{story: story, side: one.Int("N")}
	for i, cell := range one.Points("r", "c", 0) {
		d.colonies = append(d.colonies, colony{cell, one.Ints("size")[i], one.Ints("d")[i] - 1})
	}
	d.show(phaseMerged)
	lists := grid.New[[]colony](d.side, d.side)
	for d.hour < one.Int("M") && d.tie == nil && story.GoesOn() {
		d.hour++
		d.move()
		d.show(phaseMoved)
		merged := d.colonies[:0]
		for met := range grid.Gather(lists, d.colonies, func(c colony) grid.Point { return c.cell }) {
			if merged = append(merged, r.merge(met)); len(met) > 1 {
				d.meet(met, merged[len(merged)-1])
			}
		}
		d.colonies = merged
		d.show(phaseMerged)
	}
	return d
}

func (d *dish) isEdge(cell grid.Point) bool {
	return !cell.Plus(grid.UpLeft).Inside(d.side-2, d.side-2)
}

func (d *dish) move() {
	for i := range d.colonies {
		c := &d.colonies[i]
		if c.cell = c.cell.Plus(grid.Sides[c.direction]); d.isEdge(c.cell) {
			c.size, c.direction = c.size/2, c.direction^1
			d.story.Tell("edge", "cell", c.cell, "size", c.size).At(c.cell)
		}
	}
	d.colonies = slices.DeleteFunc(d.colonies, func(c colony) bool { return c.size == 0 })
}

func (d *dish) meet(met []colony, merged colony) {
	for i, c := range met {
		if slices.ContainsFunc(met[:i], func(other colony) bool { return other.size == c.size }) {
			d.tie = &merged.cell
		}
	}
	d.story.Announce("merge", "count", len(met), "cell", merged.cell, "size", merged.size, "way", grid.Sides[merged.direction].Arrow()).At(merged.cell)
	d.story.Mark(markerMerge, merged.cell)
}

func total(colonies []colony) (size int) {
	for _, c := range colonies {
		size += c.size
	}
	return size
}
