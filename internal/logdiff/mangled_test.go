package logdiff_test

import (
	"strings"
	"testing"

	"sangeo/internal/logdiff"
	"sangeo/internal/problem"
	"sangeo/internal/problems"
)

// A departure must be one that can be drawn, whatever the log and the flags.
func TestMangledLogsGiveWholeFindings(t *testing.T) {
	scraps := []string{"[", "]", "(", ",", " ", "\n", "0", "1", "-1", "99999999999999999999", "None", "S", "→", ":", "t=", "[]", "true"}
	departures := 0
	for seed := range seeds(100) {
		rng := problem.NewRand(seed, 5)
		p := pick(rng, problems.All...)
		shape, _ := p.Shape("tiny")
		instance, log := p.NewInstance(p.Format().Build(shape.Generate(rng))), ""
		if logdiff.IsSearch(p.Scene()) {
			log, _ = randomTablePrinter(rng).run(instance, nil)
		} else {
			log, _ = randomPrinter(rng, p.Scene()).run(instance, nil, 2)
		}
		for range 1 + rng.IntN(6) {
			at := rng.IntN(len(log))
			log = log[:at] + pick(rng, scraps...) + log[at+1:]
		}
		layer, first := func() int { return rng.IntN(len(p.Scene().Layers)+1) - 1 }, rng.IntN(4)
		options := pick(rng, logdiff.Options{}, logdiff.Options{Exact: true}, logdiff.Options{FirstStep: &first, Case: 1},
			logdiff.Options{Layers: [][]int{{layer()}, {layer(), layer()}}}, logdiff.Options{Layers: [][]int{{layer()}}, Phases: []int{0, 0}})
		findings, err := logdiff.Compare(p, instance, strings.ToValidUTF8(log, ""), options)
		if err != nil || findings[len(findings)-1].Departure == nil {
			continue
		}
		departures++
		if d := findings[len(findings)-1].Departure; len(d.Cells) == 0 || len(d.Expected) != d.Rows*d.Columns || len(d.Printed) != len(d.Expected) {
			t.Errorf("seed %d: %+v", seed, d)
		}
	}
	if departures == 0 {
		t.Error("no log departed")
	}
}
