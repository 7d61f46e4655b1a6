package sharkclone

import "sangeo/internal/problem"

// What a turn adds to a facing.
const clockwise, anticlockwise = 1, 7

// switches are a reading, in the form that the rules consult.
type switches struct {
	turn                int
	fishKeepsDirection  bool
	blockedFishVanishes bool

	tieOrder              [4]step
	lastTieWins           bool
	noRevisit             bool
	startCountsAsEntered  bool
	revisitCountsTwice    bool
	staysWhenNothingToEat bool
	eatsStartCell         bool
	startCellUnscented    bool

	scentRounds       int
	scentOnEmptyCells bool

	copyAfterMove     bool
	copyLostOnNewCell bool
	copyLostOnOldCell bool
}

func switchesOf(reading problem.Reading) switches {
	s := switches{
		turn:                  anticlockwise,
		fishKeepsDirection:    reading.Has(fishKeepsDirection),
		blockedFishVanishes:   reading.Has(blockedFishVanishes),
		tieOrder:              dictionaryOrder,
		lastTieWins:           reading.Has(lastTieWins),
		noRevisit:             reading.Has(noRevisit),
		startCountsAsEntered:  reading.Variant(noRevisit) == 1,
		revisitCountsTwice:    reading.Has(revisitCountsTwice),
		staysWhenNothingToEat: reading.Has(staysWhenNothingToEat),
		eatsStartCell:         reading.Has(eatsStartCell),
		startCellUnscented:    reading.Variant(eatsStartCell) == 1,
		scentRounds:           2,
		scentOnEmptyCells:     reading.Has(scentOnEmptyCells),
		copyAfterMove:         reading.Has(copyAfterMove),
		copyLostOnNewCell:     reading.Variant(copyLostOnShark) == 0,
		copyLostOnOldCell:     reading.Variant(copyLostOnShark) == 1,
	}
	if reading.Has(fishTurnClockwise) {
		s.turn = clockwise
	}
	if reading.Has(routeOrder) {
		s.tieOrder = [4]step{up, down, left, right}
	}
	if reading.Has(scentOneRound) {
		s.scentRounds--
	}
	if reading.Has(scentThreeRounds) {
		s.scentRounds++
	}
	return s
}
