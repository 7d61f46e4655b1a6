package swimfinal

import (
	"sangeo/internal/frame"
	"sangeo/internal/problem"
	"sangeo/internal/scan"
	"sangeo/internal/text"
)

// reader builds an instance, noting its flaws on the way.
type reader struct {
	*scan.Reader
	instance
	spare []uint64 // tiles for the next pools, allocated in bulk
	flaws problem.Flaws
}

func read(source *scan.Reader) (problem.Instance, error) {
	beginning := *source
	in, err := (&reader{Reader: source}).readCounted()
	if err != nil && lacksCount(beginning) {
		*source = beginning
		return (&reader{Reader: source}).readUncounted()
	}
	return in, err
}

// lacksCount recognises a case that was pasted without its T: the first number is followed by a
// row of that length, or by just what one such case holds.
func lacksCount(r scan.Reader) bool {
	var size [1]int
	if !r.AtStart() || !r.Record(size[:]) || size[0] < 2 || size[0] > sizeBound.Hard {
		return false
	}
	if r.CountOnLine() == 0 {
		return r.CountOnNextLine() == size[0]
	}
	return r.CountLeft() == size[0]*size[0]+4
}

func (r *reader) readCounted() (problem.Instance, error) {
	var header [1]int
	if !r.Record(header[:]) {
		return nil, r.Fail(partCount)
	}
	count := header[0]
	if err := casesBound.Admit(r.Reader, count); err != nil {
		return nil, err
	}
	const fewestNumbers = 6
	r.countLine, r.pools = r.Line(), make([]pool, 0, r.Room(count, fewestNumbers))
	for len(r.pools) < count {
		if r.AtEnd() {
			return nil, scan.AtLine(r.countLine, msgFewerCases.With("count", count, "found", len(r.pools)))
		}
		if err := r.readPool(); err != nil {
			return nil, err
		}
	}
	return r.finish()
}

func (r *reader) readUncounted() (problem.Instance, error) {
	for !r.AtEnd() {
		if err := casesBound.Admit(r.Reader, len(r.pools)+1); err != nil {
			return nil, err
		}
		if err := r.readPool(); err != nil {
			return nil, err
		}
	}
	r.Note(scan.AtLine(int(r.pools[0].sizeLine), msgNoCount.With("count", len(r.pools))))
	return r.finish()
}

func (r *reader) finish() (problem.Instance, error) {
	if r.flaws != nil {
		return nil, r.flaws.Along(r.Violations())
	}
	return &r.instance, nil
}

func (r *reader) readPool() error {
	number := len(r.pools) + 1
	var size [1]int
	if !r.Record(size[:]) {
		return r.Fail(partSize.With("case", number))
	}
	if err := sizeBound.Admit(r.Reader, size[0]); err != nil {
		return err
	}
	p := pool{size: size[0], sizeLine: int32(r.Line())}
	if err := r.readGrid(&p, number); err != nil {
		return err
	}
	var err error
	if p.start, err = r.readCell(&p, &nameStart, number); err != nil {
		return err
	}
	p.startLine = int32(r.Line())
	if p.goal, err = r.readCell(&p, &nameGoal, number); err != nil {
		return err
	}
	p.goalLine = int32(r.Line())
	r.pools = append(r.pools, p)
	return nil
}

func (r *reader) readGrid(p *pool, number int) error {
	if r.Room(p.size, p.size) < p.size {
		return r.findShortRow(p.size, number)
	}
	p.tiles = r.takeTiles(tileWords(p.size))
	var cells []int
	for row := 0; ; row++ {
		if row += r.BitGrid(row, p.size, p.size, stride(p.size), p.islands(), p.whirlpools()); row == p.size {
			return nil
		}
		if cells == nil {
			cells = make([]int, p.size)
		}
		if !r.Record(cells) {
			return r.Fail(partRow.With("row", row+1, "case", number))
		}
		for column, kind := range cells {
			if kind > int(whirlpool) {
				r.flaws.Add(r.Line(), msgNoSuchGround.With("number", kind))
			}
			p.set(frame.Point{Row: row, Column: column}, ground(kind))
		}
	}
}

// findShortRow words the error for a grid that the rest of the text cannot hold, without
// allocating the grid.
func (r *reader) findShortRow(size, number int) error {
	row, cells := 1, make([]int, size)
	for r.Record(cells) {
		row++
	}
	return r.Fail(partRow.With("row", row, "case", number))
}

func (r *reader) takeTiles(words int) []uint64 {
	if len(r.spare) < words {
		r.spare = make([]uint64, max(words, min(8*(len(r.pools)+8), 1<<13)))
	}
	tiles := r.spare[:words:words]
	r.spare = r.spare[words:]
	return tiles
}

func (r *reader) readCell(p *pool, name *text.Entry, number int) (frame.Point, error) {
	var numbers [2]int
	if !r.Record(numbers[:]) {
		return frame.Point{}, r.Fail(partCell.With("name", *name, "case", number))
	}
	cell := frame.Point{Row: numbers[0], Column: numbers[1]}
	if !cell.Inside(p.size, p.size) {
		r.flaws.Add(r.Line(), msgOffBoard.With("name", *name, "cell", label(cell), "last", p.size-1))
		return p.firstWater(), nil
	}
	return cell, nil
}

// firstWater stands in for a cell off the board, so that the other constraints can be checked.
func (p *pool) firstWater() frame.Point {
	for index := range p.size * p.size {
		if p.at(p.cell(index)) == water {
			return p.cell(index)
		}
	}
	return frame.Point{}
}
