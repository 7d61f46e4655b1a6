package sharkclone

import (
	"math/rand/v2"

	"sangeo/internal/format"
	"sangeo/internal/problem"
)

var shapes = []problem.Shape{
	problem.Tiny,
	{Name: "random", Where: "S <= 20", Adjust: cutShort(lightFish, func(*start) bool { return true })},
	{Name: "boxed-in", Where: "4 <= S <= 20", Adjust: cutShort(lightFish, (*start).boxesIn)},
	{Name: "tied-routes", Where: "M >= 2, 2 <= S <= 6", Adjust: cutShort(lightFish, (*start).dependsOnATie)},
	{Name: "max", Heavy: true, Where: "M = 10, S = 100", Adjust: cutShort(mostFish, (*start).isHeavy)},
}

// lightFish is a count that even a program with one object for each fish handles at once.
const lightFish = 5000

// cutShort ends a run before it has more fish than the limit, and keeps it if it is then wanted.
func cutShort(limit int, wanted func(*start) bool) func(*rand.Rand, *format.Input) *format.Input {
	return func(_ *rand.Rand, in *format.Input) *format.Input {
		s := startOf(in)
		if s.rounds, _ = s.roundsWithin(limit); !wanted(s) {
			return nil
		}
		return in.With(format.Values{"S": {s.rounds}})
	}
}

// answer plays the input under edited rules.
func (s *start) answer(edit func(*rules)) int {
	run := &sea{start: *s, rules: statement}
	for edit(&run.rules); run.round < run.rounds; {
		run.playRound()
	}
	return run.school.total()
}

func unedited(*rules) {}

func (s *start) isHeavy() bool { return s.answer(unedited) > mostFish/2 }

func (s *start) dependsOnATie() bool {
	right := s.answer(unedited)
	return s.answer(routeOrder) != right && s.answer(lastTieWins) != right
}

func (s *start) boxesIn() (boxed bool) {
	s.answer(func(r *rules) {
		r.swim = func(run *sea, f fish) (fish, bool) {
			after, lives := run.turnUntilOpen(f)
			boxed = boxed || after == f
			return after, lives
		}
	})
	return boxed
}

// heavyRunUpTo gives the first rounds of a heavy run: for one seed, always of the same run.
func heavyRunUpTo(rounds int) problem.Shape {
	return problem.Shape{Where: "M = 10, S = 24", Adjust: func(_ *rand.Rand, in *format.Input) *format.Input {
		if fish := startOf(in).answer(unedited); fish < mostFish*9/10 || fish > mostFish {
			return nil
		}
		return in.With(format.Values{"S": {rounds}})
	}}
}
