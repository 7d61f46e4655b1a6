package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"sangeo/internal/problem"
	"sangeo/internal/run"
)

// limits are tighter than a judge's, since many mutants loop or grow for ever. The right program
// must keep to them too.
func (t *trial) limits(next *probe) run.Limits {
	allowed := run.Limits{Time: time.Second, Memory: 256 << 20, Output: 1 << 20}
	if next.heavy {
		allowed.Time = cmp.Or(t.heavyTime, 5*time.Second)
	}
	return allowed
}

// A fate is what the suite made of a mutant.
type fate int

const (
	uncompiled fate = iota
	wrongAnswer
	crashed
	overLimit
	survived
)

// A result is a mutant's fate.
type result struct {
	mutant
	fate   fate
	killer *probe // the input that it failed; for a survivor, one from outside the suite, if any
}

// A probe is an input with its answer.
type probe struct {
	name, input, answer string
	heavy               bool
}

func probeOf(c problem.Case) *probe {
	return &probe{c.Name, c.Instance.String(), c.Instance.Solve(), c.Heavy}
}

// A trial runs mutants on one problem's inputs.
type trial struct {
	suite  []*probe
	extra  []*probe // tried on survivors only
	folder string   // for scratch files

	heavyTime time.Duration // in place of the usual limit on a heavy input
}

func newTrial(p *problem.Problem, extra int, folder string) *trial {
	t := &trial{folder: folder}
	for _, fixed := range p.FixedCases() {
		t.suite = append(t.suite, probeOf(fixed))
	}
	light := problem.Light(p.Shapes)
	for seed := range extra {
		shape := light[seed%len(light)]
		name := fmt.Sprintf("sangeo gen %s --shape %s --seed %d", p.ID, shape.Name, seed)
		if instance, err := p.Draw(&shape, problem.NewRand(uint64(seed), 0)); err == nil {
			t.extra = append(t.extra, probeOf(problem.Case{Name: name, Instance: instance}))
		}
	}
	return t
}

// run judges each mutant, after making sure that the unchanged source passes.
func (t *trial) run(ctx context.Context, syntax *syntax, source string, mutants []mutant) ([]result, error) {
	unchanged := []result{{mutant: mutant{source: source}}}
	if err := t.judgeBundle(ctx, syntax, unchanged); err != nil {
		return nil, err
	}
	if control := unchanged[0]; control.killer != nil {
		return nil, errors.New("the unchanged program fails " + control.killer.name)
	} else if control.fate == uncompiled {
		return nil, errors.New("the unchanged program does not compile")
	}
	results := make([]result, len(mutants))
	for i, m := range mutants {
		results[i].mutant = m
	}
	for part := range slices.Chunk(results, syntax.bundler.size) {
		if err := t.judgeBundle(ctx, syntax, part); err != nil {
			return nil, err
		}
	}
	return results, nil
}

func (t *trial) judgeBundle(ctx context.Context, syntax *syntax, results []result) error {
	var sources []string
	for _, r := range results {
		sources = append(sources, r.source)
	}
	b, err := syntax.bundler.compile(ctx, sources, t.folder, syntax.extension)
	if err != nil || b.Program == nil {
		return err
	}
	defer b.Close()
	for _, number := range b.numbers {
		r := &results[number]
		if r.fate, r.killer, err = t.try(ctx, b, number, t.suite); err == nil && r.fate == survived {
			_, r.killer, err = t.try(ctx, b, number, t.extra)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// try runs a mutant until it fails. The input that it fails moves to the front of the list, since
// the next mutant is much like it.
func (t *trial) try(ctx context.Context, b bundle, number int, probes []*probe) (fate, *probe, error) {
	for i, next := range probes {
		outcome, err := b.RunWarm(ctx, []byte(strconv.Itoa(number)+"\n"+next.input), t.limits(next))
		if err != nil {
			return 0, nil, err
		}
		if end := fateOf(outcome, next.answer); end != survived {
			copy(probes[1:], probes[:i])
			probes[0] = next
			return end, next, nil
		}
	}
	return survived, nil, nil
}

func fateOf(outcome run.Outcome, answer string) fate {
	switch {
	case outcome.Status == run.Crashed:
		return crashed
	case outcome.Status != run.Finished:
		return overLimit
	case !problem.SameTokens(string(outcome.Stdout), answer):
		return wrongAnswer
	}
	return survived
}
