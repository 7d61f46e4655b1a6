package adultshark

import "sangeo/internal/problem"

// switches are a reading, in the form that the rules consult.
type switches struct {
	sequentialMoves      bool
	expelledScentErased  bool
	facingNotUpdated     bool
	ownScentRanksAsFree  bool
	fallbackIgnoresOrder bool
	higherNumberWins     bool

	revisitKeepsOldScent bool
	weakestKeptScent     int // before this second's weakening

	extraStrength   int
	rightFirstScent bool // the scent of second 0 is spared
	leastStrength   int

	lastSecond int
}

func switchesOf(reading problem.Reading) switches {
	s := switches{
		sequentialMoves:      reading.Has(sequentialMoves),
		expelledScentErased:  reading.Has(expelledScentErased),
		facingNotUpdated:     reading.Has(facingNotUpdated),
		ownScentRanksAsFree:  reading.Has(ownScentRanksAsFree),
		fallbackIgnoresOrder: reading.Has(fallbackIgnoresOrder),
		higherNumberWins:     reading.Has(higherNumberWins),
		revisitKeepsOldScent: reading.Has(revisitKeepsOldScent),
		weakestKeptScent:     2,
		rightFirstScent:      reading.Variant(scentShort) == 1 || reading.Variant(scentLong) == 1,
		lastSecond:           lastSecond,
	}
	if reading.Variant(revisitKeepsOldScent) == 1 { // scent that expires this second is not laid afresh
		s.weakestKeptScent = 1
	}
	if reading.Variant(scentShort) == 2 { // a shark's present cell blocks even when k is 1
		s.leastStrength = 1
	}
	if reading.Has(scentShort) {
		s.extraStrength--
	}
	if reading.Has(scentLong) {
		s.extraStrength++
	}
	if reading.Has(second999) {
		s.lastSecond--
	}
	if reading.Has(second1001) {
		s.lastSecond++
	}
	return s
}

// strengthAt is the strength of the scent laid at a second: by the rules, k.
func (s *switches) strengthAt(second, k int) int {
	if second == 0 && s.rightFirstScent {
		return k
	}
	return max(k+s.extraStrength, s.leastStrength)
}
