package stemcells

import (
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// A dish is the state of one case. It has a margin on each side that no cell can cross.
type dish struct {
	story        *problem.Story
	life, born   grid.Board[int] // life is 0 where no cell has ever been
	alive        []grid.Point
	margin, hour int
}

func play(in *format.Input, _ struct{}, story *problem.Story) problem.Prediction {
	return problem.EachCase(in, func(one *format.Input) int {
		d := dish{story: story, margin: one.Int("K") / 2} // the fastest cells spread every second hour
		d.life = grid.New[int](one.Int("N")+2*d.margin, one.Int("M")+2*d.margin)
		d.born = d.life.Clone()
		for cell, life := range one.Board("cells").All() {
			d.sow(cell.Plus(grid.DownRight.Times(d.margin)), life)
		}
		story.Tell("start", "cell", grid.DownRight.Times(d.margin))
		d.show()
		for d.hour = 1; d.hour <= one.Int("K") && story.GoesOn(); d.hour++ {
			d.pass()
			d.show()
		}
		return len(d.alive)
	})
}

func (d *dish) age(cell grid.Point) int { return d.hour - d.born.At(cell) }

// sow takes a cell that is free, or that a weaker one took in this same hour.
func (d *dish) sow(cell grid.Point, life int) {
	if d.life.At(cell) == 0 && life > 0 {
		d.born.Set(cell, d.hour)
		d.alive = append(d.alive, cell)
	}
	if d.age(cell) == 0 {
		d.life.Set(cell, max(d.life.At(cell), life))
	}
}

func (d *dish) pass() {
	before := len(d.alive)
	for _, cell := range d.alive[:before] {
		if life := d.life.At(cell); d.age(cell) == life+1 {
			for _, step := range grid.Sides {
				d.sow(cell.Plus(step), life)
			}
		}
	}
	grown := len(d.alive)
	d.story.Mark(markerNew, d.alive[before:]...)
	d.alive = slices.DeleteFunc(d.alive, func(cell grid.Point) bool { return d.age(cell) == 2*d.life.At(cell) })
	d.story.Tell("hour", "born", grown-before, "dead", grown-len(d.alive), "alive", len(d.alive))
}
