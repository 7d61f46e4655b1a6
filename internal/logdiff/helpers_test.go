package logdiff_test

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"sangeo/internal/logdiff"
	"sangeo/internal/problem"
	"sangeo/internal/problems"
)

func TestMain(m *testing.M) {
	cache, err := os.MkdirTemp("", "sangeo-test-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(cache)
	if err := os.Setenv("SANGEO_CACHE", cache); err != nil {
		panic(err)
	}
	m.Run()
}

func find(t *testing.T, id string) *problem.Problem {
	t.Helper()
	p, err := problems.All.Find(id)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// expect checks the layers that a log is read as, and the step and cells at which it departs.
func expect(t *testing.T, p *problem.Problem, instance *problem.Instance, log string, options logdiff.Options, layers string, step int, cells string) logdiff.Finding {
	t.Helper()
	findings, err := logdiff.Compare(p, instance, log, options)
	if err != nil {
		t.Fatalf("%v in\n%.1500s", err, log)
	}
	finding, gotStep := findings[len(findings)-1], agrees
	var gotLayers, gotCells []string
	for _, use := range finding.Reading {
		gotLayers = append(gotLayers, p.Scene().Layers[use.Layer].ID)
	}
	if d := finding.Departure; d != nil {
		gotStep = d.Step
		for _, cell := range d.Cells {
			gotCells = append(gotCells, cell.Label(p.Scene().Origin))
		}
	}
	if strings.Join(gotLayers, " ") != layers || gotStep != step || strings.Join(gotCells, " ") != cells {
		t.Errorf("got %v, step %d, cells %v\nwant [%s], step %d, cells [%s]\nnotes %v, in\n%.700s", gotLayers, gotStep, gotCells, layers, step, cells, finding.Notes, log)
	}
	return finding
}

// seeds counts up to a number, or to as many times that as SANGEO_TEST_SCALE says.
func seeds(count uint64) uint64 {
	scale, _ := strconv.ParseUint(os.Getenv("SANGEO_TEST_SCALE"), 10, 64)
	return count * max(scale, 1)
}

func summary(findings []logdiff.Finding) (text string) {
	for _, finding := range findings {
		text += fmt.Sprintf("case %d from line %d as %s", finding.Case, finding.Reading[0].Line, finding.Reading[0].Form)
		if d := finding.Departure; d != nil {
			text += fmt.Sprintf(", departs at step %d, line %d: %v", d.Step, d.Line, d.Cells)
		}
		text += "; "
	}
	return text
}
