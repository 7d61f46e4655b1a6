package logdiff_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sangeo/internal/frame"
	"sangeo/internal/logdiff"
	"sangeo/internal/problem"
)

const ground, goal, arrival = 0, 2, 3 // the layers of the swimming final

func firstFrame(instance *problem.Instance, reading problem.Reading) (first *frame.Frame) {
	instance.Play(reading, func(f *frame.Frame) bool { first = f; return false })
	return first
}

// A tablePrinter is the debug prints of a search.
type tablePrinter struct {
	layout
	unreached               string
	shift                   int
	stops, grows, marks     bool
	echoes, answersAtTheEnd bool
}

func randomTablePrinter(rng *rand.Rand) tablePrinter {
	coin := func(sides int) bool { return rng.IntN(sides) == 0 }
	p := tablePrinter{
		layout: randomLayout(rng), unreached: pick(rng, "-1", "0", "inf", "987654321", "2147483647", "1e+09", "None"), shift: rng.IntN(2),
		stops: coin(2), grows: coin(4), marks: coin(5), echoes: coin(3), answersAtTheEnd: coin(3),
	}
	if p.marks {
		p.grows, p.unreached = true, pick(rng, "0", "false")
	}
	return p
}

// run also returns each case's times, as far as they are printed.
func (p tablePrinter) run(instance *problem.Instance, reading problem.Reading) (log string, tables [][]int) {
	answers := strings.SplitAfter(instance.Play(reading, nil).Output, "\n")
	for i, one := range instance.Cases() {
		f := firstFrame(one, reading)
		times := f.Layers[arrival]
		last := slices.Max(times)
		if finish := times[slices.Index(f.Layers[goal], 1)]; p.stops && finish >= 0 {
			last = finish
		}
		if p.echoes {
			log += p.board(mapped("", "0", ground, plus(0)).cells()(f), f.Columns, "0") + "\n"
		}
		for second := range last + 1 {
			if p.grows || second == last {
				log += p.board(p.cells(times, second), f.Columns, p.unreached) + "\n"
			}
		}
		if tables = append(tables, times); !p.answersAtTheEnd {
			log += answers[i]
		}
	}
	if p.answersAtTheEnd {
		log += strings.Join(answers, "")
	}
	return log, tables
}

func (p tablePrinter) cells(times []int, second int) (cells []string) {
	for _, time := range times {
		switch {
		case time < 0 || time > second:
			cells = append(cells, p.unreached)
		case p.marks:
			cells = append(cells, map[string]string{"0": "1", "false": "true"}[p.unreached])
		default:
			cells = append(cells, strconv.Itoa(time+p.shift))
		}
	}
	return cells
}

func randomPools(rng *rand.Rand, p *problem.Problem) *problem.Instance {
	one := func() *problem.Instance {
		shape, _ := p.Shape(pick(rng, "tiny", "random"))
		return p.NewInstance(p.Format().Build(shape.Generate(rng))).Cases()[0]
	}
	pools := one()
	for range rng.IntN(3) {
		pools = pools.Then(one())
	}
	return pools
}

func TestRightSearchesAgree(t *testing.T) {
	p := find(t, "4193")
	for seed := range seeds(150) {
		rng := problem.NewRand(seed, 2)
		pools, printer := randomPools(rng, p), randomTablePrinter(rng)
		log, tables := printer.run(pools, nil)
		findings, err := logdiff.Compare(p, pools, log, logdiff.Options{})
		if err != nil && slices.ContainsFunc(tables, func(times []int) bool { return slices.Max(times) > 0 }) && !printer.stops ||
			err == nil && findings[len(findings)-1].Departure != nil {
			t.Errorf("seed %d, %+v: %v, %s", seed, printer, err, summary(findings))
		}
	}
}

// partingOf gives the first second at which two tables differ, and the cells.
func partingOf(right, wrong []int) (second int, cells []int) {
	for second = range len(right) * 3 {
		for at := range right {
			if (right[at] == second) != (wrong[at] == second) {
				cells = append(cells, at)
			}
		}
		if cells != nil {
			break
		}
	}
	return second, cells
}

func TestMisreadSearchesDepartAtTheTrueSecond(t *testing.T) {
	p, tried := find(t, "4193"), 0
	for seed := range seeds(400) {
		rng := problem.NewRand(seed, 3)
		pools, printer, reading := randomPools(rng, p), randomTablePrinter(rng), problem.Misread(pick(rng, p.MisreadingIDs()...))
		_, right := printer.run(pools, nil)
		log, wrong := printer.run(pools, reading)
		first := 0
		for first < len(right) && slices.Equal(right[first], wrong[first]) {
			first++
		}
		if first == len(right) || pools.Play(reading, nil).NoEvidence || !problem.Separates(pools.Cases()[first], nil, reading) {
			continue
		}
		second, cells := partingOf(right[first], wrong[first])
		if printer.stops && second >= slices.Max(wrong[first][slices.Index(firstFrame(pools.Cases()[first], reading).Layers[goal], 1):][:1]) {
			continue
		}
		tried++
		findings, err := logdiff.Compare(p, pools, log, logdiff.Options{})
		got := fmt.Sprint(err, " agrees")
		if err == nil && findings[len(findings)-1].Departure != nil {
			finding := findings[len(findings)-1]
			var found []int
			for _, cell := range finding.Departure.Cells {
				found = append(found, cell.Index(finding.Departure.Columns))
			}
			got = fmt.Sprint(finding.Case, finding.Departure.Step, found)
		}
		if want := fmt.Sprint(first+1, second, cells); got != want {
			t.Errorf("seed %d, %v, %+v: got %s, want %s", seed, reading, printer, got, want)
		}
	}
	if tried < 20 {
		t.Errorf("only %d runs departed", tried)
	}
}
