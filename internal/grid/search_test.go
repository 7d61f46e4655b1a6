package grid

import (
	"slices"
	"testing"
)

func TestDistancesGoRoundWalls(t *testing.T) {
	board := Board[int]{3, 3, []int{0, 1, 0, 0, 1, 1, 0, 0, 0}}
	distances := board.Distances(Point{}, func(held int) bool { return held == 0 })
	if want := []int{0, Unreached, Unreached, 1, Unreached, Unreached, 2, 3, 4}; !slices.Equal(distances.Cells, want) {
		t.Errorf("got %v, want %v", distances.Cells, want)
	}
	if next, found := Nearest(distances, Point{1, 1}, Sides); !found || next != (Point{1, 0}) {
		t.Errorf("the way out of the wall is %v, %v", next, found)
	}
	if next, found := Nearest(distances, Point{0, 2}, Sides); found {
		t.Errorf("a cell that is walled in leads to %v", next)
	}
}

func TestNearestTakesTheFirstOfEquals(t *testing.T) {
	distances := New[int](2, 2).Distances(Point{}, func(int) bool { return true })
	for want, steps := range map[Point][4]Point{{0, 1}: Sides, {1, 0}: {Left, Up, Right, Down}} {
		if next, _ := Nearest(distances, Point{1, 1}, steps); next != want {
			t.Errorf("%v leads to %v, want %v", steps, next, want)
		}
	}
}

func TestASquareTurnsInItsPlace(t *testing.T) {
	turned := Board[int]{2, 3, []int{1, 2, 3, 4, 5, 6}}.Moved(Square(Point{0, 1}, 2).Clockwise)
	if want := []int{1, 5, 2, 4, 6, 3}; !slices.Equal(turned.Cells, want) {
		t.Errorf("got %v, want %v", turned.Cells, want)
	}
}
