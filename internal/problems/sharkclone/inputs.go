package sharkclone

import (
	"iter"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

const (
	origin   = 1
	size     = 4
	cells    = size * size
	mostFish = 1_000_000
)

// A start is an input.
type start struct {
	school school
	shark  grid.Point
	rounds int
}

func startOf(in *format.Input) *start {
	s := &start{shark: in.Points("sr", "sc", origin)[0], rounds: in.Int("S")}
	directions := in.Ints("d")
	for i, cell := range in.Points("r", "c", origin) {
		s.school.at(cell)[directions[i]-1]++
	}
	return s
}

func valuesOf(all []fish, shark grid.Point, rounds int) format.Values {
	var rows, columns, directions []int
	for _, f := range all {
		rows, columns, directions = append(rows, f.cell.Row+origin), append(columns, f.cell.Column+origin), append(directions, f.facing+1)
	}
	return format.Values{
		"M": {len(all)}, "S": {rounds}, "r": rows, "c": columns, "d": directions, "sr": {shark.Row + origin}, "sc": {shark.Column + origin},
	}
}

// readQuickly counts the fish as they come.
func readQuickly(r *problem.QuickReader) func(problem.SolveOptions) string {
	var numbers [3]int
	if !r.Sizes(numbers[:2], "M", "S") {
		return nil
	}
	s, count, firstLine := &start{rounds: numbers[1]}, numbers[0], r.Line()
	cell := func() grid.Point { return grid.Point{Row: numbers[0] - origin, Column: numbers[1] - origin} }
	for range count {
		if !r.Record(numbers[:]) || !cell().Inside(size, size) || numbers[2] < 1 || numbers[2] > len(fishSteps) {
			return nil
		}
		s.school.at(cell())[numbers[2]-1]++
	}
	if !r.Record(numbers[:2]) || !cell().Inside(size, size) {
		return nil
	}
	s.shark = cell()
	r.Violations = append(r.Violations, s.checkFishCount(firstLine, r.Say)...)
	return s.solve
}

func (s *start) checkFishCount(line int, say problem.Say) format.Violations {
	if rounds, count := s.roundsWithin(mostFish); rounds < s.rounds {
		return format.Violations{{Line: line, Text: say("too-many-fish", "count", count, "round", rounds+1, "limit", mostFish)}}
	}
	return nil
}

// roundsWithin counts the rounds that leave at most limit fish, and the fish when it stops. The
// copies replace whatever is eaten, so the count never falls and is highest as a round ends.
func (s *start) roundsWithin(limit int) (rounds, count int) {
	run := &sea{start: *s, rules: statement}
	for ; rounds < s.rounds; rounds++ {
		if run.playRound(); run.school.total() > limit {
			break
		}
	}
	return rounds, run.school.total()
}

// laterStart begins from the board after the first round, without its scent, or from a part of it.
func laterStart(in *format.Input) iter.Seq[*format.Input] {
	return func(yield func(*format.Input) bool) {
		run := &sea{start: *startOf(in), rules: statement}
		run.playRound()
		var all []fish
		for f, count := range run.school.groups {
			for range count {
				all = append(all, f)
			}
		}
		later := in.With(valuesOf(all, run.shark, run.rounds-1))
		if run.rounds > 1 && yield(later) {
			later.Smaller()(yield)
		}
	}
}
