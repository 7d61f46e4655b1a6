package grid_test

import (
	"fmt"
	"slices"
	"testing"

	"sangeo/internal/grid"
)

func TestGatherForgetsTheRoundBefore(t *testing.T) {
	board := grid.New[[]int](2, 2)
	byLastDigit := func(number int) grid.Point { return grid.PointAt(number%10, 2) }
	for range grid.Gather(board, []int{10, 11, 12}, byLastDigit) {
		break
	}
	groups := slices.Collect(grid.Gather(board, []int{33, 21, 23}, byLastDigit))
	if got, want := fmt.Sprint(groups), "[[33 23] [21]]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
