package departure

import (
	"strings"

	"sangeo/internal/record/snapshot"
)

// A viewer reads one variable through one view, and remembers what it has read.
type viewer struct {
	view
	variable string
	member   string // of the variable, as code writes it
	boards   map[boardKey]board
}

// code names the board as the program does, without the function of a local.
func (v *viewer) code() string {
	return v.variable[strings.LastIndexByte(v.variable, '.')+1:] + v.member
}

// mayTakeTurns reports whether the board is one of a list, which may be read and written by turns.
func (v *viewer) mayTakeTurns() bool { return strings.HasSuffix(v.member, "]") }

type boardKey struct {
	value  *snapshot.Value
	moment *moment // where the board depends on it
}

func (v *viewer) boardAt(r *run, time int, m *moment) board {
	const mostKept = 100_000 // cells
	changes := r.variables[v.variable]
	index := version(changes, time)
	if index < 0 {
		return board{}
	}
	key := boardKey{value: changes[index].value}
	if v.shape == byPiece || r.steps[0] == nil { // the cases of a search differ in size
		key.moment = m
	}
	b, known := v.boards[key]
	if !known {
		if v.boards == nil || len(v.boards)*m.Rows*m.Columns > mostKept {
			v.boards = map[boardKey]board{}
		}
		b = v.read(changes[index].value, m)
		v.boards[key] = b
	}
	return b
}

// finalBoard is what the variable holds when the run ends.
func (v *viewer) finalBoard(r *run) board { return v.boardAt(r, len(r.places), r.lastMoment()) }
