package grid_test

import (
	"cmp"
	"testing"

	"sangeo/internal/grid"
)

func TestCompareFollowsReadingOrder(t *testing.T) {
	for i := range 6 {
		for j := range 6 {
			if a, b := grid.PointAt(i, 3), grid.PointAt(j, 3); a.Compare(b) != cmp.Compare(i, j) {
				t.Errorf("%v against %v gives %d", a, b, a.Compare(b))
			}
		}
	}
}
