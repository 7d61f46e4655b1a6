package view_test

import (
	"runtime"
	"testing"

	"sangeo/internal/problem"
	"sangeo/internal/problems"
	"sangeo/internal/text"
	"sangeo/internal/view/playback"
)

func drawnRun(t testing.TB, p *problem.Problem, shape *problem.Shape) (*problem.Instance, *playback.Run) {
	t.Helper()
	in, err := p.Draw(shape, problem.NewRand(1, 0))
	if err != nil {
		t.Fatal(err)
	}
	run, err := playback.NewRun(p, []*problem.Instance{in}, 1, nil)
	if err != nil {
		t.Fatal(err)
	}
	return in, run
}

func TestAPageAllocatesNothingForACellThatItHasSeen(t *testing.T) {
	p := find(t, "20056")
	crowded, err := p.Shape("nothing-meets")
	must(t, err)
	in, _ := drawnRun(t, p, crowded)
	const rounds = 40
	run, err := playback.NewRun(p, []*problem.Instance{p.NewInstance(in.Values.With(map[string][]int{"K": {1}}))}, 1, nil)
	must(t, err)
	longer, err := playback.NewRun(p, []*problem.Instance{p.NewInstance(in.Values.With(map[string][]int{"K": {1 + rounds}}))}, 1, nil)
	must(t, err)
	allocations := func(run *playback.Run) int {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		page(t, run, text.English)
		runtime.ReadMemStats(&after)
		return int(after.Mallocs - before.Mallocs)
	}
	if each, cells := (allocations(longer)-allocations(run))/rounds, in.Values.Int("M"); each > cells {
		t.Errorf("%d allocations in each round of %d fireballs", each, cells)
	}
}

func BenchmarkHeavyPages(b *testing.B) {
	for _, p := range problems.All {
		for i, shape := range p.Shapes {
			if !shape.Heavy {
				continue
			}
			b.Run(p.ID+"/"+shape.Name, func(b *testing.B) {
				_, run := drawnRun(b, p, &p.Shapes[i])
				b.ReportAllocs()
				for b.Loop() {
					b.ReportMetric(float64(len(page(b, run, text.English)))/1000, "kB")
				}
			})
		}
	}
}
