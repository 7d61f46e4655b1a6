// Package problemtest holds a problem to the contract in package problem. A problem's own test is
// one call of Run.
package problemtest

import (
	"regexp"
	"slices"
	"testing"

	"sangeo/internal/problem"
)

// Run checks everything that the commands rely on.
func Run(t *testing.T, p *problem.Problem) {
	suite := p.FixedCases()
	t.Run("description", func(t *testing.T) { checkDescription(t, p) })
	t.Run("shapes", func(t *testing.T) { checkShapes(t, p) })
	t.Run("suite", func(t *testing.T) { checkSuite(t, p, suite) })
	t.Run("misreadings", func(t *testing.T) { checkMisreadings(t, p, suite) })
	t.Run("frames", func(t *testing.T) { checkFrames(t, p, suite) })
	t.Run("shrinking", func(t *testing.T) { checkShrinking(t, p) })
}

func checkDescription(t *testing.T, p *problem.Problem) {
	manual := p.Manual
	for _, part := range []string{p.ID, p.Title.EN, p.Link, manual.Rules.EN, manual.Input.EN, manual.Output.EN, manual.Example.EN} {
		if part == "" {
			t.Error("the id, title, link and manual must all be filled in")
		}
	}
	if p.Judge == nil || p.Limits.Time <= 0 || p.Limits.MemoryMB <= 0 || len(p.Samples()) == 0 {
		t.Error("a problem needs a judge, limits and a sample")
	}
	for _, name := range []string{"tiny", "random", "max"} {
		if !slices.Contains(p.ShapeNames(), name) {
			t.Errorf("the shape %q is missing", name)
		}
	}
	checkNames(t, append([]string{p.ID}, p.Aliases...))
	checkNames(t, p.ShapeNames())
	checkNames(t, p.MisreadingIDs())
}

func checkNames(t *testing.T, names []string) {
	t.Helper()
	plain := regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)
	for i, name := range names {
		if !plain.MatchString(name) || slices.Contains(names[:i], name) {
			t.Errorf("the name %q must be unique, and lower-case words joined by hyphens", name)
		}
	}
}

func checkShapes(t *testing.T, p *problem.Problem) {
	for _, shape := range p.Shapes {
		count := uint64(150)
		if shape.Heavy {
			count = 10
		}
		for seed := range count {
			instance := shape.Generate(problem.NewRand(seed, 0))
			if again := shape.Generate(problem.NewRand(seed, 0)); again.String() != instance.String() {
				t.Fatalf("%s: seed %d gives two different inputs", shape.Name, seed)
			}
			if _, doubtful := problem.Doubt(instance); doubtful {
				t.Fatalf("%s: seed %d gives an input that the judge may not test", shape.Name, seed)
			}
			checkInstance(t, p, instance)
		}
	}
}

func checkSuite(t *testing.T, p *problem.Problem, suite []problem.Case) {
	var names []string
	again := p.FixedCases()
	for i, fixed := range suite {
		names = append(names, fixed.Name)
		if again[i].Instance.String() != fixed.Instance.String() {
			t.Errorf("%s changes from one call to the next", fixed.Name)
		}
		checkInstance(t, p, fixed.Instance)
	}
	checkNames(t, names)
	if p.Growth.Ladder != nil {
		for _, rung := range p.Growth.Ladder() {
			checkInstance(t, p, rung.Instance)
		}
	}
}

// checkInstance holds a generated input valid and readable, and the solver equal to the rules.
func checkInstance(t *testing.T, p *problem.Problem, instance problem.Instance) {
	t.Helper()
	input := instance.String()
	read, notes, err := p.Parse([]byte(input))
	if err != nil || len(read) != 1 || len(notes) > 0 || read[0].String() != input {
		t.Fatalf("the input does not read back (%v, %v):\n%s", err, notes, input)
	}
	if violations := append(instance.Violations(), read[0].Violations()...); len(violations) > 0 {
		t.Fatalf("%v:\n%s", problem.Flaws(violations), input)
	}
	played := instance.Play(nil, nil)
	if solved := read[0].Solve(problem.SolveOptions{}); solved != played.Output || played.NoEvidence {
		t.Fatalf("the solver says %q and the rules %+v for:\n%s", solved, played, input)
	}
}

func checkShrinking(t *testing.T, p *problem.Problem) {
	tiny, _ := p.Shape("tiny")
	random, _ := p.Shape("random")
	for seed := range uint64(20) {
		if small := tiny.Generate(problem.NewRand(seed, 0)); small.Effort("")[0] != 0 {
			t.Fatalf("a tiny input is too large for paper:\n%s", small)
		}
		// If every input failed, the moves alone must lead to one that fits on paper.
		instance := random.Generate(problem.NewRand(seed, 0))
		for smaller := easier(instance); smaller != nil; smaller = easier(instance) {
			checkInstance(t, p, smaller)
			instance = smaller
		}
		if instance.Effort("")[0] != 0 {
			t.Errorf("the shrink moves get no further than:\n%s", instance)
		}
	}
}

func easier(instance problem.Instance) problem.Instance {
	effort := instance.Effort("")
	for smaller := range instance.Smaller() {
		if len(smaller.Violations()) == 0 && slices.Compare(smaller.Effort(""), effort) < 0 {
			return smaller
		}
	}
	return nil
}
