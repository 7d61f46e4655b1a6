package logdiff_test

import (
	"fmt"
	"slices"
	"testing"

	"sangeo/internal/grid"
	"sangeo/internal/logdiff"
	"sangeo/internal/problem"
)

const printedSteps = 6

func TestRightRunsAgree(t *testing.T) {
	for _, id := range []string{"19237", "23290"} {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			p, read := find(t, id), uint64(0)
			for seed := range seeds(40) {
				rng := problem.NewRand(seed, 1)
				shape, _ := p.Shape(pick(rng, "tiny", "tiny", "random"))
				instance, printer := p.NewInstance(p.Format().Build(shape.Generate(rng))), randomPrinter(rng, p.Scene())
				log, _ := printer.run(instance, nil, printedSteps)
				findings, err := logdiff.Compare(p, instance, log, logdiff.Options{})
				if err != nil { // boards that are all blank show nothing
					continue
				}
				if read++; findings[0].Departure != nil {
					t.Errorf("seed %d, %v: %s", seed, printer, summary(findings))
				}
			}
			if read < seeds(40)*9/10 {
				t.Errorf("only %d logs were read", read)
			}
		})
	}
}

// The printer shows the end of each step, its first board is not blank, and the misreading changes
// the answer. Other logs can be just what a right program with another convention prints.
func TestMisreadRunsDepartAtTheTrueStep(t *testing.T) {
	for _, id := range []string{"19237", "23290"} {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			p := find(t, id)
			for seed, tried := uint64(0), uint64(0); tried < seeds(25); seed++ {
				rng := problem.NewRand(seed, 4)
				shape, _ := p.Shape(pick(rng, "tiny", "random"))
				instance, printer, reading := p.NewInstance(p.Format().Build(shape.Generate(rng))), randomPrinter(rng, p.Scene()), problem.Misread(pick(rng, p.MisreadingIDs()...))
				printer.phases = []int{len(p.Scene().Phases) - 1}
				if firstFrame(instance, nil).Rows < 3 || instance.Play(reading, nil).NoEvidence || !problem.Separates(instance, nil, reading) {
					continue
				}
				_, right := printer.run(instance, nil, printedSteps)
				log, wrong := printer.run(instance, reading, printedSteps)
				first := 0
				for first < min(len(right), len(wrong)) && slices.Equal(right[first].cells, wrong[first].cells) {
					first++
				}
				isDrawn := func(cell string) bool { return cell != printer.variables[0].empty }
				if first == min(len(right), len(wrong)) || !slices.ContainsFunc(right[0].cells, isDrawn) {
					continue
				}
				tried++
				findings, err := logdiff.Compare(p, instance, log, logdiff.Options{})
				if err == nil {
					err = departsAt(findings[0].Departure, right[first], wrong[first], len(printer.variables[first%len(printer.variables)].layers))
				}
				if err != nil {
					t.Errorf("seed %d, %v, %v: %v; %s", seed, reading, printer, err, summary(findings))
				}
			}
		})
	}
}

// departsAt wants all the differing cells of a board with one layer, and some for a pair.
func departsAt(d *logdiff.Departure, right, wrong print, layers int) error {
	if d == nil || d.Step != wrong.step || d.Line != wrong.line {
		return fmt.Errorf("want step %d at line %d", wrong.step, wrong.line)
	}
	for at := range right.cells {
		cell := grid.Point{Row: at / d.Columns, Column: at % d.Columns}
		named := slices.ContainsFunc(d.Cells, func(difference logdiff.Difference) bool { return difference.Point == cell })
		if differs := right.cells[at] != wrong.cells[at]; named && !differs || differs && !named && layers == 1 && d.Printed[at] != d.Expected[at] {
			return fmt.Errorf("%v is %s and should be %s", cell, wrong.cells[at], right.cells[at])
		}
	}
	return nil
}
