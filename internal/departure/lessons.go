package departure

import (
	"cmp"
	"context"
	"slices"
	"time"

	"sangeo/internal/frame"
	"sangeo/internal/problem"
	program "sangeo/internal/run"
)

const (
	lessonCount = 8
	lessonSteps = 24 // how far each is followed
)

// A lesson is an input on which to learn a program's conventions.
type lesson struct {
	*truth
	worth int
	choice
}

// A choice says how much a right answer on a lesson shows.
type choice struct {
	common bool // many inputs have its answer
	solved bool // it was chosen because the program answers it rightly
	lucky  bool // it was, and the program answers most others wrongly
}

// lessonsFor picks inputs in which much happens on a board that is cheap to record. Half are the
// busiest. A frequent bug spoils those at once, so the rest are the busiest that the program solves,
// or else quiet ones, on which it stays right for a while.
func lessonsFor(p *problem.Problem, solves func(*truth) bool) []lesson {
	pool := lessonPool(p)
	if len(pool) <= lessonCount {
		return pool
	}
	const half = lessonCount / 2
	chosen, rest := slices.Clone(pool[:half]), []lesson{}
	tried := 0
	for _, l := range pool[half:] {
		isTried := len(chosen) < lessonCount && l.whole && !l.common && l.lastStep() >= min(3, pool[0].lastStep())
		tried += toInt(isTried)
		if l.solved = isTried && solves(l.truth); l.solved {
			chosen = append(chosen, l)
		} else {
			rest = append(rest, l)
		}
	}
	for i := half; i < len(chosen); i++ {
		chosen[i].lucky = 2*(len(chosen)-half) < tried
	}
	for i := len(chosen) - half; i < half; i++ {
		chosen = append(chosen, rest[(i+1)*len(rest)/(half+2)])
	}
	// Conventions that agree on long trails part on the shortest.
	briefest := func(a, b lesson) int { return slices.Max(a.lasting) - slices.Max(b.lasting) }
	if brief := slices.MinFunc(pool, briefest); briefest(brief, slices.MinFunc(chosen, briefest)) < 0 {
		chosen = append(chosen, brief)
	}
	return chosen
}

// lessonPool lists the inputs that may serve, the best first.
func lessonPool(p *problem.Problem) (pool []lesson) {
	const draws, mostCells, mostThings, longestInput = 60, 125, 150, 3000
	var inputs []*problem.Instance
	for _, fixed := range p.FixedCases() {
		if !fixed.Heavy {
			inputs = append(inputs, fixed.Instance)
		}
	}
	for _, name := range []string{problem.Tiny.Name, problem.Random.Name} {
		shape, err := p.Shape(name)
		for i := 0; i < draws && err == nil; i++ {
			if input, err := p.Draw(shape, problem.NewRand(1, uint64(i))); err == nil {
				inputs = append(inputs, input)
			}
		}
	}
	known, answers := map[string]bool{}, map[string]int{}
	for _, input := range inputs {
		input = input.Cases()[0]
		if known[input.String()] || len(input.String()) > longestInput || input.IsDoubtful() || cellsOf(input) > mostCells {
			continue
		}
		known[input.String()] = true
		t := play(p.Scene(), input, nil, lessonSteps)
		if t.lastStep() < 1 || t.crowded > mostThings {
			continue
		}
		if !t.whole {
			t.output = input.Solve()
		}
		pool = append(pool, lesson{truth: t, worth: t.activity()})
		answers[t.output]++
	}
	for i := range pool {
		if pool[i].common = 5*answers[pool[i].output] > len(pool); pool[i].common {
			pool[i].worth /= 8
		}
	}
	slices.SortStableFunc(pool, func(a, b lesson) int { return cmp.Compare(b.worth, a.worth) })
	return pool
}

func cellsOf(input *problem.Instance) (cells int) {
	input.Play(nil, func(start *frame.Frame) bool {
		rows, columns := start.BoardSize()
		cells = rows * columns
		return false
	})
	return cells
}

// activity counts the numbers that change from step to step, or the cells that a search reaches.
func (t *truth) activity() (changes int) {
	last := t.lastMoment()
	for i, layer := range last.scene.Layers {
		for _, value := range last.Layers[i] {
			if layer.Role == frame.Arrival && value > 0 && value <= last.Step {
				changes++
			}
		}
		for step := 1; step < len(t.steps) && t.steps[0] != nil; step++ {
			before, after := t.at(step-1, last.Phase).Layers[i], t.at(step, last.Phase).Layers[i]
			for j := range min(len(before), len(after)) {
				if before[j] != after[j] {
					changes++
				}
			}
		}
	}
	return changes
}

// solver tests the program's answers, until that has taken too long.
func (r *Reader) solver(ctx context.Context, plain Run, limits program.Limits) func(*truth) bool {
	const timeForAll = time.Second
	var spent time.Duration
	limits.Time = timeForAll
	return func(t *truth) bool {
		if spent >= timeForAll {
			return false
		}
		outcome, err := plain(ctx, []byte(t.input.String()), limits)
		spent += max(outcome.CPU, outcome.Wall/4) // or a program that waits would never use it up
		if err != nil || outcome.Status != program.Finished {
			return false
		}
		_, right := readAnswer(string(outcome.Stdout), t.output)
		r.fails = r.fails || !right
		return right
	}
}
