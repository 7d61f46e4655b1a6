package sharkclone

import (
	"strconv"

	"sangeo/internal/frame"
	"sangeo/internal/problem"
)

// A school counts the fish in each cell by the way they face.
type school [cells][8]int

func (s *school) at(cell frame.Point) *[8]int { return &s[cell.Index(size)] }

func (s *school) count(cell frame.Point) int {
	count := 0
	for _, some := range s.at(cell) {
		count += some
	}
	return count
}

func (s *school) total() int {
	total := 0
	for index := range cells {
		total += s.count(cellAt(index))
	}
	return total
}

// A sea is the state of a run under the readable rules.
type sea struct {
	misread switches
	round   int
	school  school
	copies  school
	shark   frame.Point
	scent   [cells]int // how many more times it must fade
	story   *story
}

const (
	// Past this many fish, real programs overflow or run out of time, each in its own way.
	mostPredictable = 2 * mostFish
	// The readable rules count in machine words. The solver has no such limit.
	mostCounted = 1_000_000_000_000_000
)

func (in *instance) Play(reading problem.Reading, observe frame.Observer) problem.Prediction {
	s := newSea(in, switchesOf(reading), newStory(observe, in.rounds))
	s.story.begins(s)
	for s.round < in.rounds && s.story.goesOn() {
		if s.playRound(); s.school.total() > mostCounted {
			return problem.Prediction{NoEvidence: true}
		}
	}
	total := s.school.total()
	return problem.Prediction{Output: strconv.Itoa(total) + "\n", NoEvidence: len(reading) > 0 && total > mostPredictable}
}

func newSea(in *instance, misread switches, story *story) *sea {
	s := &sea{misread: misread, shark: in.shark, story: story}
	for _, fish := range in.fish {
		s.school.at(fish.cell)[fish.facing]++
	}
	return s
}

func (s *sea) playRound() {
	s.round++
	s.copies = s.school
	s.story.copied(s)

	s.moveFish()
	if s.misread.copyAfterMove {
		s.copies = s.school
	}
	s.story.show(s, phaseFishMoved)

	sharkWas := s.shark
	s.moveShark()
	s.story.show(s, phaseSharkMoved)

	s.fadeScent()
	s.story.show(s, phaseScentFaded)

	s.addCopies(sharkWas)
	s.story.roundEnds(s)
}

func (s *sea) moveFish() {
	var moved school
	for index := range s.school {
		cell := cellAt(index)
		for facing, count := range s.school[index] {
			if count == 0 {
				continue
			}
			way, found := s.openWay(cell, facing)
			s.story.fishMove(s, cell, facing, way, found)
			switch {
			case found && s.misread.fishKeepsDirection:
				moved.at(cell.Plus(fishSteps[way]))[facing] += count
			case found:
				moved.at(cell.Plus(fishSteps[way]))[way] += count
			case !s.misread.blockedFishVanishes:
				moved.at(cell)[facing] += count
			}
		}
	}
	s.school = moved
}

// openWay turns a fish until it can move.
func (s *sea) openWay(cell frame.Point, facing int) (way int, found bool) {
	for turns := range fishSteps {
		way := (facing + turns*s.misread.turn) % len(fishSteps)
		if next := cell.Plus(fishSteps[way]); next.Inside(size, size) && next != s.shark && s.scent[next.Index(size)] == 0 {
			return way, true
		}
	}
	return facing, false
}

func (s *sea) moveShark() {
	if s.misread.eatsStartCell && s.eat(s.shark) && !s.misread.startCellUnscented {
		s.layScent(s.shark)
	}
	best, score, ties := s.bestRoute()
	if score == 0 && s.misread.staysWhenNothingToEat {
		s.story.sharkStays(s)
		return
	}
	s.story.sharkTakes(s, best, score, ties)
	for _, cell := range best.cells {
		if s.eat(cell) || s.misread.scentOnEmptyCells {
			s.layScent(cell)
		}
	}
	s.shark = best.end()
}

// bestRoute also counts the other routes that eat as many.
func (s *sea) bestRoute() (best route, bestScore, ties int) {
	bestScore = -1
	for route := range routesFrom(s.shark, s.misread.tieOrder) {
		if s.misread.noRevisit && route.revisits() || s.misread.startCountsAsEntered && route.enters(s.shark) {
			continue
		}
		switch score := s.score(&route); {
		case score > bestScore:
			best, bestScore, ties = route, score, 0
		case score == bestScore:
			ties++
			if s.misread.lastTieWins {
				best = route
			}
		}
	}
	return best, bestScore, ties
}

func (s *sea) score(route *route) int {
	counted := route.distinctCells()
	if s.misread.revisitCountsTwice {
		counted = route.cells[:]
	}
	score := 0
	for _, cell := range counted {
		score += s.school.count(cell)
	}
	return score
}

// eat empties a cell and reports whether it held fish.
func (s *sea) eat(cell frame.Point) bool {
	count := s.school.count(cell)
	if count > 0 {
		s.story.eats(cell, count)
		clear(s.school.at(cell)[:])
	}
	return count > 0
}

// layScent allows for the fading that follows in this same round.
func (s *sea) layScent(cell frame.Point) { s.scent[cell.Index(size)] = s.misread.scentRounds + 1 }

func (s *sea) fadeScent() {
	for index, left := range s.scent {
		if left == 1 {
			s.story.scentGoes(cellAt(index))
		}
		s.scent[index] = max(left-1, 0)
	}
}

func (s *sea) addCopies(sharkWas frame.Point) {
	switch {
	case s.misread.copyLostOnNewCell:
		clear(s.copies.at(s.shark)[:])
	case s.misread.copyLostOnOldCell:
		clear(s.copies.at(sharkWas)[:])
	}
	for index := range s.copies {
		for facing, count := range s.copies[index] {
			s.school[index][facing] += count
		}
	}
}
