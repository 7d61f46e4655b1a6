package view_test

import (
	"slices"
	"strings"
	"testing"

	"sangeo/internal/grid"
	"sangeo/internal/terminal"
	"sangeo/internal/view"
)

func TestPairStarsItsMarkedCells(t *testing.T) {
	pair := view.Pair{
		Rows: 2, Columns: 2, Origin: 1, Headings: [2]string{"By the rules", "Your moved"},
		Cells: [2][]string{{"1", "0", "0", "0"}, {"2", "0", "0", "0"}}, Marked: []grid.Point{{}},
	}
	want := []string{
		"By the rules    Your moved",
		"    1  2            1  2",
		"1 |*1* 0        1 |*2* 0",
		"2 | 0  0        2 | 0  0",
	}
	if got := pair.Text(terminal.Screen{}); !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestLargePairShowsItsMarkedCell(t *testing.T) {
	const side = 150
	blank := slices.Repeat([]string{"."}, side*side)
	pair := view.Pair{Rows: side, Columns: side, Cells: [2][]string{blank, slices.Clone(blank)}, Marked: []grid.Point{{Row: 140, Column: 130}}}
	pair.Cells[1][140*side+130] = "<b>"
	if got := strings.Join(pair.Text(terminal.Screen{}), "\n"); !strings.Contains(got, "*<b>*") || !strings.Contains(got, "140 |") || strings.Contains(got, "133 |") {
		t.Errorf("got\n%s", got)
	}
	if got := pair.SVG()[1]; !strings.Contains(got, "&lt;b&gt;") || strings.Count(got, `class="differs"`) != 1 || strings.Count(got, "differing") != 1 || strings.Count(got, ">.<") != 100*100-1 {
		t.Error("the drawing should hold 100 by 100 cells, with the marked one ringed and still text")
	}
}
