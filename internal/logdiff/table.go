package logdiff

import (
	"slices"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/logdiff/boards"
)

// A table is what some boards say of a search: the earliest time that any of them gives each cell.
// That joins snapshots of a growing table, and the planes of a table kept for each phase of a period.
type table struct {
	boards  []*boards.Board
	times   []int          // from 0, or frame.NotReached
	sources []*boards.Cell // where each time stood
	shift   int            // the program's time at the start
	visited bool           // the boards hold marks, not times
	untimed bool           // and their order tells no times either
	seconds int            // for marks printed once a step, the step of the last board
}

// read returns nil if the boards reach no cell. Boards with times are preferred to those with marks.
func (s *search) read(all []*boards.Board) *table {
	timed := slices.DeleteFunc(slices.Clone(all), s.isVisited)
	t := s.readTimes(timed)
	if t == nil || len(timed) < len(all) && slices.Max(t.times) == 0 {
		t = s.readMarks(slices.DeleteFunc(slices.Clone(all), func(board *boards.Board) bool { return !s.isVisited(board) }))
	}
	return t
}

// isVisited tells a board of marks from a table of times that has only reached step 1.
func (s *search) isVisited(board *boards.Board) bool {
	const mostNeighbours = 4
	ones := 0
	for at, cell := range board.Cells {
		if strings.ContainsAny(cell.Text, "eE") && slices.Contains(cell.Values, 0) { // true and false
			return true
		}
		if s.looks[at] != frame.Solid && slices.ContainsFunc(cell.Values, func(value int) bool { return value > 1 }) {
			return false
		}
		if s.looks[at] != frame.Solid && isMarked(cell) {
			ones++
		}
	}
	return isMarked(board.Cells[s.start]) || ones > mostNeighbours
}

func isMarked(cell *boards.Cell) bool { return slices.Contains(cell.Values, 1) }

// drawsWalls reports whether the boards give every closed cell one sign that is no arrival.
func (s *search) drawsWalls(board *boards.Board, canBeTime func(*boards.Cell) bool) bool {
	var sign *boards.Cell
	walls := 0
	for at, cell := range board.Cells {
		if s.looks[at] == frame.Solid && at != s.start {
			if walls++; sign != nil && cell != sign {
				return false
			}
			sign = cell
		}
	}
	return walls > 0 && !canBeTime(sign)
}

func (s *search) newTable(all []*boards.Board) *table {
	return &table{
		boards: all, times: slices.Repeat([]int{frame.NotReached}, len(s.arrivals)), sources: slices.Clone(all[len(all)-1].Cells),
	}
}

// readMarks gives each cell the index of the first board that marks it.
func (s *search) readMarks(all []*boards.Board) *table {
	all = slices.DeleteFunc(all, func(board *boards.Board) bool { return !slices.ContainsFunc(board.Cells, isMarked) })
	if len(all) == 0 {
		return nil
	}
	t := s.newTable(all)
	t.visited, t.untimed = true, true
	walls := s.drawsWalls(all[0], func(*boards.Cell) bool { return false })
	for i, board := range all {
		for at, cell := range board.Cells {
			if t.times[at] == frame.NotReached && isMarked(cell) && (!walls || s.looks[at] != frame.Solid) {
				t.times[at], t.sources[at] = i, cell
			}
		}
	}
	return t
}

// bySecond reads marks as printed once a step, from a first step. It also reports whether they
// spread like that: over all open ground beside them, in every board.
func (s *search) bySecond(marks *table, first int) (_ *table, floods bool) {
	t, floods := *marks, true
	t.untimed, t.times, t.seconds = false, slices.Clone(marks.times), len(marks.boards)-1+first
	for at, board := range marks.times {
		if board == frame.NotReached {
			continue
		}
		for _, next := range s.neighbours(at) {
			later := marks.times[next] == frame.NotReached || marks.times[next] > board+1
			if s.looks[next] == frame.Open && later && board < len(marks.boards)-2 {
				floods = false
			}
		}
		if at != s.start || board > 0 {
			t.times[at] += first
		}
	}
	return &t, floods
}

func (s *search) readTimes(all []*boards.Board) *table {
	if len(all) == 0 {
		return nil
	}
	t, zeros := s.newTable(all), map[int]bool{}
	for _, board := range all {
		walls := s.drawsWalls(board, func(sign *boards.Cell) bool {
			return len(sign.Values) == 1 && sign.Values[0] > 1 && sign.Values[0] < len(s.arrivals)
		})
		for at, cell := range board.Cells {
			for _, value := range cell.Values {
				if walls && s.looks[at] == frame.Solid && at != s.start {
					continue
				}
				if value == 0 {
					zeros[at] = true
				} else if value > 0 && (t.times[at] == frame.NotReached || value < t.times[at]) {
					t.times[at], t.sources[at] = value, cell
				}
			}
		}
	}
	s.dropInfinity(t)
	s.placeStart(t, zeros)
	if slices.Max(t.times) == frame.NotReached {
		return nil
	}
	return t
}

// dropInfinity blanks the large number that stands for "not reached". Times leave no such gaps.
func (s *search) dropInfinity(t *table) {
	const widestGap, longestWait = 8, 3
	values := slices.Compact(slices.Sorted(slices.Values(t.times)))
	infinity, before := 0, 0
	for i, value := range values {
		if value-before > widestGap || value-before > longestWait && i == len(values)-1 && value > slices.Max(s.arrivals) {
			infinity = value
			break
		}
		before = max(value, 0)
	}
	for at, value := range t.times {
		if infinity > 0 && value >= infinity {
			t.times[at] = frame.NotReached
		}
	}
}

// placeStart works out whether times count from 0 or 1, and which 0 is a time. Where 0 also means
// "not reached", a right search comes back to its start and writes over it.
func (s *search) placeStart(t *table, zeros map[int]bool) {
	const latestReturn = 4
	votes := 0
	for at, value := range t.times {
		if truth := s.arrivals[at]; truth != frame.NotReached && value == truth+1 {
			votes++
		} else if truth > 0 && value == truth {
			votes--
		}
	}
	for at := range zeros {
		if len(zeros) == 1 && at != s.start && slices.ContainsFunc(s.neighbours(at), func(next int) bool { return t.times[next] == 1 && next != s.start }) {
			t.times[at] = 0
			return
		}
	}
	start := t.times[s.start]
	isOnlyOne := slices.Contains(t.times, 1) && !slices.ContainsFunc(s.neighbours(s.start), func(next int) bool { return t.times[next] == 1 })
	if isOnlyOne || start == 1 && votes >= 0 || start > 1 && votes > 0 && !zeros[s.start] {
		t.shift = 1
		for at, value := range t.times {
			t.times[at] = max(value-1, frame.NotReached)
		}
	}
	isBlankStart := start == frame.NotReached && slices.Max(t.times) > 0 && votes < 0
	if !slices.Contains(t.times, 0) && (zeros[s.start] || isBlankStart || start > 0 && start <= latestReturn) {
		t.times[s.start] = 0
	}
}
