package fishingking

import (
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// The solver unrolls each row and column into a track: its cells there and back. A move is then an
// addition along the track. Sharks move from the biggest down, so none that lands is eaten later.

// A swimmer is a shark on its track.
type swimmer struct {
	at, speed uint16 // a place in tracks, and less than a lap
	end, lap  uint16 // where the track ends, and its length
}

// Arrays whose size is a power of two need no bounds checks.
const trackRoom, cellRoom = 1 << 16, 1 << 14

// A tank is an input, laid out for the solver.
type tank struct {
	rows, columns int
	tracks        [trackRoom]uint16 // cells: those of each row's track, and then each column's
	owner         [cellRoom]uint16  // the size of the shark on each cell
	resting       [cellRoom]uint16  // the same, for sharks that swim whole laps and so never move
	bySize        [mostSize + 1]swimmer
}

func newTank(rows, columns int) *tank {
	t := &tank{rows: rows, columns: columns}
	tracks := t.tracks[:0]
	for row := range rows {
		for place := range lapOf(columns) {
			tracks = append(tracks, t.index(row, min(place, lapOf(columns)-place)))
		}
	}
	for column := range columns {
		for place := range lapOf(rows) {
			tracks = append(tracks, t.index(min(place, lapOf(rows)-place), column))
		}
	}
	return t
}

// index keeps a column's cells together.
func (t *tank) index(row, column int) uint16 { return uint16(column*t.rows + row) }

func (t *tank) add(cell grid.Point, speed, way, size int) {
	step := directions[way-1]
	place, lap := cell.Column, lapOf(t.columns)
	start := cell.Row * lap
	if step.Row != 0 {
		place, lap = cell.Row, lapOf(t.rows)
		start = t.rows*lapOf(t.columns) + cell.Column*lap
	}
	if step.Row+step.Column < 0 && place > 0 {
		place = lap - place
	}
	t.bySize[size] = swimmer{uint16(start + place), uint16(speed) % uint16(lap), uint16(start + lap), uint16(lap)}
	index := t.index(cell.Row, cell.Column)
	if t.owner[index] = uint16(size); t.bySize[size].speed == 0 {
		t.resting[index] = uint16(size)
	}
}

func (t *tank) solve(problem.SolveOptions) string {
	sizes := make([]uint16, 0, mostSize)
	for size := mostSize; size > 0; size-- {
		if t.bySize[size].speed > 0 {
			sizes = append(sizes, uint16(size))
		}
	}
	total := 0
	for column := range t.columns {
		below := t.owner[t.index(0, column):][:t.rows]
		if row := slices.IndexFunc(below, func(size uint16) bool { return size > 0 }); row >= 0 {
			total += int(below[row])
			t.resting[t.index(row, column)] = 0
			if caught, moves := slices.BinarySearchFunc(sizes, below[row], func(a, b uint16) int { return int(b) - int(a) }); moves {
				sizes = slices.Delete(sizes, caught, caught+1)
			}
		}
		sizes = t.move(sizes)
	}
	return problem.Prints(total).Output
}

// move takes the sizes of the sharks that do not rest, and returns those that are left.
func (t *tank) move(sizes []uint16) []uint16 {
	copy(t.owner[:], t.resting[:t.rows*t.columns])
	left := 0
	for _, size := range sizes {
		s := &t.bySize[size]
		at := s.at + s.speed
		if at >= s.end {
			at -= s.lap
		}
		s.at = at
		if cell := t.tracks[at] % cellRoom; t.owner[cell] < size {
			t.owner[cell], t.resting[cell], sizes[left] = size, 0, size
			left++
		}
	}
	return sizes[:left]
}

func solve(in *format.Input, options problem.SolveOptions) string {
	t := newTank(in.Int("R"), in.Int("C"))
	speeds, ways, sizes := in.Ints("s"), in.Ints("d"), in.Ints("z")
	for i, cell := range in.Points("r", "c", origin) {
		t.add(cell, speeds[i], ways[i], sizes[i])
	}
	return t.solve(options)
}

// readQuickly finds a repeated cell or size by its place in the tank being taken.
func readQuickly(r *problem.QuickReader) func(problem.SolveOptions) string {
	var numbers [5]int
	if !r.Sizes(numbers[:3], "R", "C", "M") {
		return nil
	}
	t := newTank(numbers[0], numbers[1])
	for range numbers[2] {
		if !r.Record(numbers[:]) {
			return nil
		}
		cell, speed, way, size := grid.Point{Row: numbers[0] - origin, Column: numbers[1] - origin}, numbers[2], numbers[3], numbers[4]
		inRange := cell.Inside(t.rows, t.columns) && speed <= mostSpeed && 1 <= way && way <= len(directions) && 1 <= size && size <= mostSize
		if !inRange || t.owner[t.index(cell.Row, cell.Column)] > 0 || t.bySize[size].lap > 0 {
			return nil
		}
		t.add(cell, speed, way, size)
	}
	return t.solve
}
