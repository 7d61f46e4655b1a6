package logdiff_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"sangeo/internal/frame"
	"sangeo/internal/logdiff"
	"sangeo/internal/problem"
)

// A drift is a problem of another kind: heaps on a board of 2 by 3, each step adding its number to one.
type drift struct{ problem.Instance }

func (drift) Solve(problem.SolveOptions) string { return "3 7\n" }

func (drift) Play(_ problem.Reading, observe frame.Observer) problem.Prediction {
	for step, heaps := range [][]int{{5, 0, 0, 0, 0, 2}, {5, 1, 0, 0, 0, 2}, {5, 1, 2, 0, 0, 2}, {5, 1, 2, 3, 0, 2}} {
		if observe == nil || !observe(&frame.Frame{Step: step, Rows: 2, Columns: 3, Layers: [][]int{heaps}}) {
			break
		}
	}
	return problem.Prediction{Output: "3 7\n"}
}

func TestASceneOfAnotherKind(t *testing.T) {
	p := &problem.Problem{Scene: frame.Scene{Phases: []frame.Phase{{ID: "end"}}, Layers: []frame.Layer{{ID: "heaps", Role: frame.Count}}}}
	if !expect(t, p, drift{}, "5 1 0\n0 0 2\n\n5 1 2\n0 0 2\n\n5 1 2\n3 0 2\n3 7\n", logdiff.Options{}, "heaps", agrees, "").Complete {
		t.Error("the whole run is there")
	}
	expect(t, p, drift{}, "5 1 0\n0 0 2\n\n5 1 0\n2 0 2\n", logdiff.Options{}, "heaps", 2, "(0,2) (1,0)")
	expect(t, p, drift{}, "5 2 0\n0 0 2\n", logdiff.Options{}, "heaps", 1, "(0,1)")
}

// A log that stops while scent one too weak has let no shark through could be a right program's.
func TestAWeakScentIsAConventionOnlyUntilItShows(t *testing.T) {
	p := find(t, "19237")
	instance := p.MustParse(p.Samples()[0])
	printer := printer{
		layout: layout{write: eachRow("", " ", "")}, phases: []int{2}, heading: "t=%d\n", variables: []variable{mapped("", "0", 3, plus(0))},
	}
	const atFirstSecond = "(1,4) (1,5) (2,2) (2,3) (3,1) (3,2) (3,4) (3,5)"
	log, prints := printer.run(instance, problem.Misread("scent-short"), 1000)
	expect(t, p, instance, log, logdiff.Options{}, "scent-strength", 1, atFirstSecond)

	short := strings.Join(strings.Split(log, "\n")[:prints[2].line-2], "\n")
	if finding := expect(t, p, instance, short, logdiff.Options{}, "scent-strength", agrees, ""); len(finding.Notes) != 1 ||
		!strings.Contains(finding.Notes[0].Error(), "scent-short") {
		t.Errorf("notes: %v", finding.Notes)
	}
	expect(t, p, instance, short, logdiff.Options{Exact: true}, "scent-strength", 1, atFirstSecond)

	printer.variables[0] = mapped("", "0", 3, plus(-1))
	log, _ = printer.run(instance, nil, 1000)
	expect(t, p, instance, log, logdiff.Options{}, "scent-strength", agrees, "")
}

func TestAScratchArrayIsNotCompared(t *testing.T) {
	p := find(t, "19237")
	instance, rng := p.MustParse(p.Samples()[0]), rand.New(rand.NewPCG(1, 1))
	scratch := variable{cells: func() func(*frame.Frame) []string {
		return func(f *frame.Frame) (cells []string) {
			for range f.Rows * f.Columns {
				cells = append(cells, pick(rng, "0", "0", "1", "2", "17"))
			}
			return cells
		}
	}}
	printer := printer{layout: layout{write: eachRow("", " ", "")}, phases: []int{2}, heading: "\n", variables: []variable{scratch, mapped("", "0", 0, plus(0))}}
	log, _ := printer.run(instance, nil, 1000)
	if finding := expect(t, p, instance, log, logdiff.Options{}, "sharks", agrees, ""); len(finding.Notes) != 1 {
		t.Errorf("notes: %v", finding.Notes)
	}
}

func TestRightSearchesLeaveOddCells(t *testing.T) {
	p := find(t, "4193")
	instance := p.MustParse(p.Samples()[0])
	for _, log := range []string{
		"0 0 0 0 0\n0 0 0 0 0\n4 4 0 0 6\n3 3 0 0 5\n2 1 2 3 4\n#1 4\n",           // 0 is blank, so the start is entered again
		"0 0 0 0 0\n0 0 0 0 0\n4 4 0 0 0\n3 3 0 0 0\n2 2 2 3 4\n#1 4\n",           // a wait overwrites its cell
		". . . . .\n. . . . .\n4 . . . .\n3 . . . .\n0 . . . .\n#1 4\n",           // the route alone
		"99 99 99 99 99\n99 99 99 -1 99\n4 4 99 -1 99\n3 3 -1 -1 99\n0 1 2 3 4\n", // walls and infinity
	} {
		expect(t, p, instance, log, logdiff.Options{}, "arrival", agrees, "")
	}
	// Whirlpools taken for walls, in a table that would otherwise seem to stop early.
	walled := p.MustParse("1\n3\n0 2 0\n0 1 0\n1 1 0\n0 0\n2 2\n")
	expect(t, p, walled, "0 -1 -1\n1 -1 -1\n-1 -1 -1\n#1 -1\n", logdiff.Options{}, "arrival", 3, "(0,1)")
}
