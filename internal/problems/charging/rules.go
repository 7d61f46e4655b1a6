package charging

import (
	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

const side = 10

// moves are the steps by the statement's number.
var moves = [5]grid.Point{{}, grid.Up, grid.Right, grid.Down, grid.Left}

var walkers = [2]struct {
	name  string
	start grid.Point
}{{"first", grid.Point{}}, {"second", grid.Point{Row: side - 1, Column: side - 1}}}

type charger struct {
	cell                 grid.Point
	number, reach, power int
}

// A field is the state of one case.
type field struct {
	story         *problem.Story
	chargers      []charger
	people        [2]grid.Point
	second, total int
}

func play(in *format.Input, _ struct{}, story *problem.Story) problem.Prediction {
	return problem.EachCase(in, func(one *format.Input) int {
		f := field{story: story, people: [2]grid.Point{walkers[0].start, walkers[1].start}}
		for i, cell := range one.Points("Y", "X", 1) {
			f.chargers = append(f.chargers, charger{cell, i + 1, one.Ints("C")[i], one.Ints("P")[i]})
		}
		f.charge()
		for f.second = 1; f.second <= one.Int("M") && story.GoesOn(); f.second++ {
			for i, walker := range walkers {
				f.people[i] = f.people[i].Plus(moves[one.Ints(walker.name)[f.second-1]])
			}
			f.charge()
		}
		return f.total
	})
}

// within lists the chargers that reach a cell, after the zero one, which stands for none.
func (f *field) within(cell grid.Point) []charger {
	found := []charger{{}}
	for _, c := range f.chargers {
		if c.cell.Distance(cell) <= c.reach {
			found = append(found, c)
		}
	}
	return found
}

// charge never has to split a charger: two halves give what one person alone would get.
func (f *field) charge() {
	var best [2]charger
	for _, a := range f.within(f.people[0]) {
		for _, b := range f.within(f.people[1]) {
			if a != b && a.power+b.power > best[0].power+best[1].power {
				best = [2]charger{a, b}
			}
		}
	}
	f.total += best[0].power + best[1].power
	f.show(best)
}
