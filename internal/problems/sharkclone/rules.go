package sharkclone

import (
	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// What a turn adds to a facing.
const clockwise, anticlockwise = 1, 7

// rules are the parts of the statement.
type rules struct {
	turn       int
	scentLasts int
	tieOrder   [4]step

	swim  func(*sea, fish) (after fish, lives bool)
	score func(*sea, route) int
	beats func(score, bestScore int) bool
	eat   func(*sea, grid.Point)

	moveFish, moveShark, fadeScent func(*sea)
}

var statement = rules{
	turn:       anticlockwise,
	scentLasts: 2,
	tieOrder:   dictionaryOrder,

	swim:  (*sea).turnUntilOpen,
	score: (*sea).fishOnRoute,
	beats: func(score, bestScore int) bool { return score > bestScore },
	eat:   (*sea).eatAndLeaveScent,

	moveFish:  (*sea).moveEveryFish,
	moveShark: (*sea).takeBestRoute,
	fadeScent: (*sea).fadeAllByOne,
}

// A sea is the state of a run.
type sea struct {
	start
	rules  rules
	story  story
	round  int
	copies school
	scent  [cells]int // how many more times it must fade
}

const (
	// Past this many fish, real programs overflow or run out of time, each in its own way.
	mostPredictable = 2 * mostFish
	// The rules count in machine words. The solver has no such limit.
	mostCounted = 1_000_000_000_000_000
)

func play(in *format.Input, r rules, told *problem.Story) problem.Prediction {
	s := &sea{start: *startOf(in), rules: r, story: story{Story: told}}
	s.story.begins(s)
	for s.round < s.rounds && s.school.total() <= mostCounted && told.GoesOn() {
		s.playRound()
	}
	prediction := problem.Prints(s.school.total())
	prediction.NoEvidence = s.school.total() > mostPredictable
	return prediction
}

func (s *sea) playRound() {
	s.round++
	s.copies = s.school
	s.story.show(s, phaseCopied)
	s.rules.moveFish(s)
	s.story.show(s, phaseFishMoved)
	s.rules.moveShark(s)
	s.story.show(s, phaseSharkMoved)
	s.rules.fadeScent(s)
	s.story.show(s, phaseScentFaded)
	for f, count := range s.copies.groups {
		s.school.at(f.cell)[f.facing] += count
	}
	s.story.show(s, phaseCopiesAppeared)
}

func (s *sea) moveEveryFish() {
	var moved school
	for f, count := range s.school.groups {
		s.story.swims(s, f, count)
		if after, lives := s.rules.swim(s, f); lives {
			moved.at(after.cell)[after.facing] += count
		}
	}
	s.school = moved
}

// turnUntilOpen leaves a fish as it is if all eight ways are closed.
func (s *sea) turnUntilOpen(f fish) (after fish, lives bool) {
	for turns := range fishSteps {
		way := (f.facing + turns*s.rules.turn) % len(fishSteps)
		if next := f.cell.Plus(fishSteps[way]); next.Inside(size, size) && next != s.shark && s.scent[next.Index(size)] == 0 {
			return fish{next, way}, true
		}
	}
	return f, true
}

func (s *sea) takeBestRoute() {
	best, score := s.bestRoute()
	s.story.sharkTakes(s, best, score)
	for _, cell := range best.cells {
		s.rules.eat(s, cell)
	}
	s.shark = best.end()
}

func (s *sea) bestRoute() (best route, bestScore int) {
	bestScore = -1
	for route := range routesFrom(s.shark, s.rules.tieOrder) {
		if score := s.rules.score(s, route); s.rules.beats(score, bestScore) {
			best, bestScore = route, score
		}
	}
	return best, bestScore
}

func (s *sea) fishOnRoute(r route) (count int) {
	for _, cell := range r.distinctCells() {
		count += s.school.count(cell)
	}
	return count
}

func (s *sea) eatAndLeaveScent(cell grid.Point) {
	if count := s.school.count(cell); count > 0 {
		s.story.eats(cell, count)
		clear(s.school.at(cell)[:])
		s.layScent(cell)
	}
}

// layScent allows for the fading that follows in this same round.
func (s *sea) layScent(cell grid.Point) { s.scent[cell.Index(size)] = s.rules.scentLasts + 1 }

func (s *sea) fadeAllByOne() {
	s.story.fades(s)
	for index, left := range s.scent {
		s.scent[index] = max(left-1, 0)
	}
}
