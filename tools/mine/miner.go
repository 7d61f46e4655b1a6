package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"sangeo/internal/format"
	"sangeo/internal/problem"
	"sangeo/internal/problem/problemtest"
)

// largestStored is the size in bytes past which an input is stored as its shape and seed.
const largestStored = 8 << 10

type miner struct {
	problem *problem.Problem
	suite   []problem.Case
	added   strings.Builder
}

func newMiner(p *problem.Problem) *miner { return &miner{problem: p, suite: p.FixedCases()} }

func (m *miner) mine(budget time.Duration) error {
	if err := m.addShapes(); err != nil {
		return err
	}
	m.addBoundaries()
	if err := m.addExposing(budget); err != nil {
		return err
	}
	return m.fillUp()
}

// fillUp is for a problem with few misreadings. An exported suite has no random inputs to follow it.
func (m *miner) fillUp() error {
	const fewest = 24
	random, err := m.problem.Shape("random")
	for seed := uint64(1); err == nil && len(m.suite) < fewest; seed++ {
		var instance *problem.Instance
		if instance, err = m.problem.Draw(random, problem.NewRand(seed, 0)); err == nil && !m.has(fmt.Sprint("random-", seed)) {
			m.add(problem.Case{Name: fmt.Sprint("random-", seed), Instance: instance}, "")
		}
	}
	return err
}

func (m *miner) has(name string) bool {
	return slices.ContainsFunc(m.suite, func(fixed problem.Case) bool { return fixed.Name == name })
}

// add stores an input or, if recipe is not empty, how to generate it.
func (m *miner) add(fixed problem.Case, recipe string) {
	input := fixed.Instance.String()
	if slices.ContainsFunc(m.suite, func(other problem.Case) bool { return other.Instance.String() == input }) {
		return
	}
	m.suite = append(m.suite, fixed)
	switch {
	case recipe != "" && len(input) > largestStored:
		fmt.Fprintf(&m.added, "-- %s heavy %s --\n", fixed.Name, recipe)
	case fixed.Heavy:
		fmt.Fprintf(&m.added, "-- %s heavy --\n%s", fixed.Name, input)
	default:
		fmt.Fprintf(&m.added, "-- %s --\n%s", fixed.Name, input)
	}
}

// addShapes is sparing with heavy inputs, since each check runs them all.
func (m *miner) addShapes() error {
	heavyWanted := 0
	for _, shape := range m.problem.Shapes {
		count := uint64(3)
		if shape.Heavy {
			heavy := slices.DeleteFunc(slices.Clone(m.suite), func(fixed problem.Case) bool { return !fixed.Heavy })
			if heavyWanted++; len(heavy) >= heavyWanted {
				continue
			}
			count = 1
		}
		for seed := uint64(1); seed <= count; seed++ {
			instance, err := m.problem.Draw(&shape, problem.NewRand(seed, 0))
			if err != nil {
				return err
			}
			if name := fmt.Sprint(shape.Name, "-", seed); !m.has(name) {
				m.add(problem.Case{Name: name, Instance: instance, Heavy: shape.Heavy}, fmt.Sprint(shape.Name, " ", seed))
			}
		}
	}
	return nil
}

// addBoundaries adds a small input for each end of each range that no input reaches yet.
func (m *miner) addBoundaries() {
	for _, v := range m.problem.Format().Variables {
		for _, end := range []int{v.Least, v.Most} {
			reaches := func(fixed problem.Case) bool { return slices.Contains(fixed.Instance.Values.Ints(v.Name), end) }
			if v.Symbols != nil || slices.ContainsFunc(m.suite, reaches) {
				continue
			}
			name := strings.ToLower(v.Name) + "-is-" + strings.ReplaceAll(strconv.Itoa(end), "-", "minus-")
			for _, scale := range []format.Scale{format.Tiny, format.Light} {
				instance, err := m.problem.Draw(&problem.Shape{Scale: scale, Where: v.Name + " = " + strconv.Itoa(end)}, problem.NewRand(1, 0))
				if fixed := (problem.Case{Name: name, Instance: instance}); err == nil && !m.has(name) && reaches(fixed) && len(instance.String()) <= largestStored {
					m.add(fixed, "")
				}
			}
		}
	}
}

// addExposing draws from the light shapes in turn, and keeps each input that serves a need.
func (m *miner) addExposing(budget time.Duration) error {
	light := problem.Light(m.problem.Shapes)
	needs, deadline := problemtest.Unmet(m.problem, m.suite), time.Now().Add(budget)
	for draw := 0; len(needs) > 0; draw++ {
		if time.Now().After(deadline) {
			return fmt.Errorf("in %d draws, too few told %v from %v. Add a shape that does, or inputs by hand", draw, needs[0].Second, needs[0].First)
		}
		shape := &light[draw%len(light)]
		if draw < 2000 { // a small input is the better one to fail on
			shape, _ = m.problem.Shape("tiny")
		}
		instance, err := m.problem.Draw(shape, problem.NewRand(uint64(len(m.suite)), uint64(draw)))
		if err != nil {
			return err
		}
		if _, served := problemtest.Meet(needs, instance); served != nil && len(instance.String()) <= largestStored {
			before := len(m.suite)
			if m.add(problem.Case{Name: m.freeName(served[0].Name), Instance: instance}, ""); len(m.suite) > before {
				needs, _ = problemtest.Meet(needs, instance)
			}
		}
	}
	return nil
}

func (m *miner) freeName(stem string) string {
	number := 1
	for m.has(stem + "-" + strconv.Itoa(number)) {
		number++
	}
	return stem + "-" + strconv.Itoa(number)
}
