package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
)

// goal is the share of mutants, equivalent ones aside, that the suite must kill.
const goal = 0.98

// A score counts mutants by their fates.
type score struct {
	fates      [survived + 1]int // survived leaves out the equivalent ones
	equivalent int
	mislisted  int // entries of the list of equivalents that are wrong or stale
}

// scoreOf counts the results, and writes a line on each that needs a look.
func scoreOf(out io.Writer, results []result, equivalents map[string]string) score {
	var s score
	unused := maps.Clone(equivalents)
	for _, r := range results {
		_, listed := equivalents[r.key]
		if r.fate != uncompiled {
			delete(unused, r.key)
		}
		switch {
		case listed && r.killer != nil:
			s.mislisted++
			fmt.Fprintf(out, "  not equivalent, line %d: %s\n    it fails %s\n", r.line, r.key, r.killer.name)
		case listed && r.fate == survived:
			s.equivalent++
			continue
		case r.fate == survived:
			fmt.Fprintf(out, "  survived, line %d: %s\n", r.line, r.key)
			if r.killer != nil {
				fmt.Fprintf(out, "    it fails %s\n", r.killer.name)
			}
		}
		s.fates[r.fate]++
	}
	for _, key := range slices.Sorted(maps.Keys(unused)) {
		s.mislisted++
		fmt.Fprintf(out, "  listed as equivalent, but no such mutant compiles: %s\n", key)
	}
	return s
}

func (s *score) add(other score) {
	for f, count := range other.fates {
		s.fates[f] += count
	}
	s.equivalent += other.equivalent
	s.mislisted += other.mislisted
}

func (s score) killed() int { return s.fates[wrongAnswer] + s.fates[crashed] + s.fates[overLimit] }

func (s score) share() float64 { return float64(s.killed()) / float64(s.killed()+s.fates[survived]) }

func (s score) String() string {
	return fmt.Sprintf("%d of %d killed, %.1f%% (%d wrong answers, %d crashes, %d over a limit); left out: %d equivalent, %d that do not compile",
		s.killed(), s.killed()+s.fates[survived], 100*s.share(),
		s.fates[wrongAnswer], s.fates[crashed], s.fates[overLimit], s.equivalent, s.fates[uncompiled])
}
