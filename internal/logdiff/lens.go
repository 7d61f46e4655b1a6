package logdiff

import (
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/logdiff/boards"
)

// A lens reads one layer from a board whose cells may hold several, as (owner, left) does.
type lens struct {
	*form
	part, parts int
}

// value is what the lens sees in a cell. A short cell, such as 0 or [], is blank in what it lacks.
func (l lens) value(cell *boards.Cell) int {
	switch {
	case l.list != nil:
		return l.list.read(cell)
	case l.part >= len(cell.Values), l.parts > 1 && len(cell.Values) == 1 && !cell.Listed && cell.Values[0] == 0:
		return boards.None
	}
	return cell.Values[l.part]
}

func (l lens) check(cell *boards.Cell, m *moment, at int) (ok, telling bool) {
	wanted, how := l.want(m, at)
	if how == filled && l.parts == 1 && cell.Listed {
		return false, false
	}
	if l.list != nil || len(cell.Values) <= l.parts {
		return l.accepts(l.value(cell), wanted, how)
	}
	// Several pieces stand in one cell until all but one have left.
	for i := l.part; i < len(cell.Values) && m.lostPiece && cell.Listed; i += l.parts {
		if ok, telling = l.accepts(cell.Values[i], wanted, how); ok {
			return ok, telling
		}
	}
	return false, false
}

// agrees reports whether a board matches a moment, and whether it shows anything in doing so.
func (l lens) agrees(scene *frame.Scene, board *boards.Board, m *moment) (ok, telling bool) {
	for at, cell := range board.Cells {
		ok, tells := l.check(cell, m, at)
		if !ok {
			return l.isUnmarkedStart(scene, board, m), false
		}
		telling = telling || tells
	}
	return true, telling
}

// isUnmarkedStart allows for programs that lay the first trail at the top of their loop.
func (l lens) isUnmarkedStart(scene *frame.Scene, board *boards.Board, m *moment) bool {
	role := scene.Layers[l.layer].Role
	return m.Step == 0 && (role == frame.Owner || role == frame.Timer) &&
		!slices.ContainsFunc(board.Cells, func(cell *boards.Cell) bool { return !l.isBlank(l.value(cell)) })
}

// likeness runs from 0 to 1. It counts right values in the right cells, then any values in the right
// cells, then right values anywhere, which is all that remains when every piece has gone astray.
func (l lens) likeness(board *boards.Board, m *moment) float64 {
	const forBoth, forPlace, forValue, buckets = 0.45, 0.27, 0.28, 61
	var wantedValues, printedValues [buckets]int
	bucket := func(value int) int { return value & (1<<sizeBits - 1) % buckets }
	hits, places, wants, prints := 0, 0, 0, 0
	for at, cell := range board.Cells {
		if l.list == nil && len(cell.Values) > l.parts && (!m.lostPiece || !cell.Listed) {
			prints++
			continue
		}
		value := l.value(cell)
		wanted, how := l.want(m, at)
		ok, telling := l.accepts(value, wanted, how)
		if ok && !telling && (how != anything || l.isBlank(value)) {
			continue
		}
		if ok && telling {
			hits++
		}
		if how == exactly || how == filled {
			wants++
			wantedValues[bucket(wanted)]++
		}
		if !l.isBlank(value) {
			prints++
			printedValues[bucket(value)]++
			if how == exactly || how == filled {
				places++
			}
		}
	}
	shared := 0
	for i := range buckets {
		shared += min(wantedValues[i], printedValues[i])
	}
	return (forBoth*float64(hits) + forPlace*float64(places) + forValue*float64(shared)) * 2 / float64(max(wants+prints, 1))
}
