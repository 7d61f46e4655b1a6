package fishingking

import (
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// The solver unrolls each row and column into a track: its cells there and back. A move is then an
// addition along the track. Sharks move from the biggest down, so the first to land on a cell keeps it.

// A swimmer is a shark on its track.
type swimmer struct {
	at, speed uint16 // a place in tracks, and less than a lap
	end, lap  uint16 // where the track ends, and its length
}

// A race is an input, laid out for the solver. Its arrays have a place for every uint16 that
// indexes them, or for every masked one, which spares the bounds checks.
type race struct {
	rows, columns int
	tracks        [1 << 16]uint16 // cells: those of each row's track, and then each column's
	owner         [1 << 14]uint16 // the size of the shark on each cell
	bySize        [mostSize + 1]swimmer
}

func newRace(rows, columns int) *race {
	r := &race{rows: rows, columns: columns}
	tracks := r.tracks[:0]
	for row := range rows {
		for place := range lapOf(columns) {
			tracks = append(tracks, r.index(row, min(place, lapOf(columns)-place)))
		}
	}
	for column := range columns {
		for place := range lapOf(rows) {
			tracks = append(tracks, r.index(min(place, lapOf(rows)-place), column))
		}
	}
	return r
}

// index keeps a column's cells together.
func (r *race) index(row, column int) uint16 { return uint16(column*r.rows + row) }

func (r *race) add(cell grid.Point, speed, way, size int) {
	step := directions[way-1]
	place, lap := cell.Column, lapOf(r.columns)
	start := cell.Row * lap
	if step.Row != 0 {
		place, lap = cell.Row, lapOf(r.rows)
		start = r.rows*lapOf(r.columns) + cell.Column*lap
	}
	if step.Row+step.Column < 0 && place > 0 {
		place = lap - place
	}
	r.bySize[size] = swimmer{uint16(start + place), uint16(speed) % uint16(lap), uint16(start + lap), uint16(lap)}
	r.owner[r.index(cell.Row, cell.Column)] = uint16(size)
}

func (r *race) solve(problem.SolveOptions) string {
	sizes := make([]uint16, 0, mostSize)
	for size := mostSize; size > 0; size-- {
		if r.bySize[size].lap > 0 {
			sizes = append(sizes, uint16(size))
		}
	}
	total := 0
	for column := range r.columns {
		below := r.owner[r.index(0, column):][:r.rows]
		if row := slices.IndexFunc(below, func(size uint16) bool { return size > 0 }); row >= 0 {
			total += int(below[row])
			caught, _ := slices.BinarySearchFunc(sizes, below[row], func(a, b uint16) int { return int(b) - int(a) })
			sizes = slices.Delete(sizes, caught, caught+1)
		}
		sizes = r.move(sizes)
	}
	return problem.Prints(total).Output
}

// move returns the sizes of the sharks that are left.
func (r *race) move(sizes []uint16) []uint16 {
	clear(r.owner[:r.rows*r.columns])
	left := 0
	for _, size := range sizes {
		s := &r.bySize[size]
		at := s.at + s.speed
		if at >= s.end {
			at -= s.lap
		}
		s.at = at
		if owner := &r.owner[r.tracks[at]%uint16(len(r.owner))]; *owner == 0 {
			*owner, sizes[left] = size, size
			left++
		}
	}
	return sizes[:left]
}

func solve(in *format.Input, options problem.SolveOptions) string {
	r := newRace(in.Int("R"), in.Int("C"))
	speeds, ways, sizes := in.Ints("s"), in.Ints("d"), in.Ints("z")
	for i, cell := range in.Points("r", "c", origin) {
		r.add(cell, speeds[i], ways[i], sizes[i])
	}
	return r.solve(options)
}

// readQuickly finds a repeated cell or size by its place in the race being taken.
func readQuickly(reader *problem.QuickReader) func(problem.SolveOptions) string {
	var numbers [5]int
	if !reader.Sizes(numbers[:3], "R", "C", "M") {
		return nil
	}
	r := newRace(numbers[0], numbers[1])
	for range numbers[2] {
		if !reader.Record(numbers[:]) {
			return nil
		}
		cell, speed, way, size := grid.Point{Row: numbers[0] - origin, Column: numbers[1] - origin}, numbers[2], numbers[3], numbers[4]
		inRange := cell.Inside(r.rows, r.columns) && speed <= mostSpeed && 1 <= way && way <= len(directions) && 1 <= size && size <= mostSize
		if !inRange || r.owner[r.index(cell.Row, cell.Column)] > 0 || r.bySize[size].lap > 0 {
			return nil
		}
		r.add(cell, speed, way, size)
	}
	return r.solve
}
