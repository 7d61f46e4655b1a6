package grid

import (
	"slices"
	"testing"
)

func TestSpiralNumbersABoardFromItsCentre(t *testing.T) {
	board, number := New[int](3, 3), 0
	for cell := range Spiral(3, [4]Point{Left, Down, Right, Up}) {
		number++
		board.Set(cell, number)
	}
	if want := []int{8, 7, 6, 1, 0, 5, 2, 3, 4}; !slices.Equal(board.Cells, want) {
		t.Errorf("got %v, want %v", board.Cells, want)
	}
}

func TestQuarterTurns(t *testing.T) {
	board := Board[int]{2, 2, []int{1, 2, 3, 4}}
	turned := board.Moved(func(cell Point) Point { return cell.Clockwise(2) })
	back := turned.Moved(func(cell Point) Point { return cell.Anticlockwise(2) })
	if !slices.Equal(turned.Cells, []int{3, 1, 4, 2}) || !slices.Equal(back.Cells, board.Cells) {
		t.Errorf("turned %v, and back %v", turned.Cells, back.Cells)
	}
}

func TestWrappingGoesBothWaysAndManyTimes(t *testing.T) {
	if got := (Point{-7, 11}).Wrapped(3, 4); got != (Point{2, 3}) {
		t.Errorf("got %v", got)
	}
}

func TestFloodStaysOffDiagonals(t *testing.T) {
	board := Board[int]{2, 3, []int{1, 1, 0, 1, 0, 1}}
	got := board.Flood(Point{}, New[bool](2, 3), func(value int) bool { return value == 1 })
	if want := []Point{{0, 0}, {1, 0}, {0, 1}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSideOrdersAreAllDifferent(t *testing.T) {
	orders := map[[4]Point]bool{}
	for n := range SideOrders {
		orders[SideOrder(Sides, n)] = true
	}
	if len(orders) != SideOrders || SideOrder(Sides, 0) != Sides {
		t.Errorf("there are %d orders, and the first is %v", len(orders), SideOrder(Sides, 0))
	}
}
