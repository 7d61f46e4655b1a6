package teenshark

import (
	"slices"
	"testing"

	"sangeo/internal/frame"
)

func TestEveryBranchIsToldDepthFirstWithTheBestAmongThem(t *testing.T) {
	input := Problem.MustParse("1 7 2 1 3 1 4 1\n5 1 6 1 7 1 8 1\n9 1 10 1 11 1 12 1\n13 1 14 1 15 1 16 1\n")
	var best, notAside [][]int
	input.Play(nil, func(f *frame.Frame) bool {
		best = append(best, f.Layers[0])
		return true
	})
	aside, depth := 0, 0
	input.Explore(nil, func(f *frame.Frame) bool {
		if len(f.Path) != f.Step || f.Step > depth+1 {
			t.Errorf("meal %d comes after meal %d, by way of %v", f.Step, depth, f.Path)
		}
		if depth = f.Step; f.Aside {
			aside++
		} else {
			notAside = append(notAside, f.Layers[0])
		}
		return true
	})
	if aside == 0 || !slices.EqualFunc(best, notAside, slices.Equal) {
		t.Errorf("%d frames are aside, and the other %d differ from the best branch's %d", aside, len(notAside), len(best))
	}
}
