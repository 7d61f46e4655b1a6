package sharkclone

import "sangeo/internal/grid"

// fishSteps are the statement's directions 1 to 8.
var fishSteps = [8]grid.Point{grid.Left, grid.UpLeft, grid.Up, grid.UpRight, grid.Right, grid.DownRight, grid.Down, grid.DownLeft}

type fish struct {
	cell   grid.Point
	facing int // the statement's number less one
}

// A school counts the fish in each cell by the way they face.
type school [cells][8]int

func cellAt(index int) grid.Point { return grid.PointAt(index, size) }

func (s *school) at(cell grid.Point) *[8]int { return &s[cell.Index(size)] }

// groups yields each kind of fish that the school holds, with its count.
func (s *school) groups(yield func(fish, int) bool) {
	for index := range s {
		for facing, count := range s[index] {
			if count > 0 && !yield(fish{cellAt(index), facing}, count) {
				return
			}
		}
	}
}

func (s *school) count(cell grid.Point) (count int) {
	for _, some := range s.at(cell) {
		count += some
	}
	return count
}

func (s *school) total() (total int) {
	for index := range cells {
		total += s.count(cellAt(index))
	}
	return total
}
