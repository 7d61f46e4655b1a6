package boards_test

import (
	"slices"
	"strings"
	"testing"

	"sangeo/internal/logdiff/boards"
)

// spell writes boards as "1 2 3 / 4 5 6; …", with the values of one cell joined by commas.
func spell(all []*boards.Board) string {
	var spelled []string
	for _, board := range all {
		var rows []string
		for row := range slices.Chunk(board.Cells, board.Columns) {
			var cells []string
			for _, cell := range row {
				var values []string
				for _, value := range cell.Values {
					values = append(values, boards.Spell(value))
				}
				cells = append(cells, "<"+strings.Join(values, ",")+">")
			}
			rows = append(rows, strings.Join(cells, " "))
		}
		spelled = append(spelled, strings.Join(rows, " / "))
	}
	return strings.NewReplacer("<>", "<>", "<", "", ">", "").Replace(strings.Join(spelled, "; "))
}

func TestSomeLayoutFindsTheBoards(t *testing.T) {
	const plain, pairs = "1 2 3 / 4 5 6", "1,2 0,0 0,0 / 0,0 3,4 0,0"
	for log, want := range map[string]string{
		"t = 1\n1 2 3 \n4 5 6 \n\n7\n":                                          plain,
		"1, 2, 3,\n4, 5, 6,\n":                                                  plain,
		"123\n456\n-----\n":                                                     plain,
		"row 0: 1 2 3\nrow 1: 4 5 6\n":                                          plain,
		"0: [1, 2, 3]\n1: [4, 5, 6]\n":                                          plain,
		"map[0] = [1, 2, 3]\nmap[1] = [4, 5, 6]\n":                              plain,
		"+---+---+---+\n| 1 | 2 | 3 |\n+---+---+---+\n|4|5|6|\n":                plain,
		"\x1b[31m1\x1b[0m 2 3\n4 5 6\n":                                         plain,
		"[[1 2 3]\n [4 5 6]]\n":                                                 plain,
		"[[1.0, 2.0,\n  3.0],\n [4.0, 5.0, 6.0]]\n":                             plain,
		"3초 board: [[1, 2, 3], [4, 5, 6]] done\n":                               plain,
		"[1, 2, 3] [4, 5, 6]\n":                                                 plain,
		"[null, [0, 1, 2, 3], [0, 4, 5, 6]]\n":                                  plain,
		"[1, 2, 3, 4, 5, 6]\n":                                                  plain,
		"0 0 0 0\n0 1 2 3\n0 4 5 6\n":                                           plain,
		"1 2 3 0 0 0 0\n4 5 6 0 0 0 0\n" + strings.Repeat("0 0 0 0 0 0 0\n", 5): plain,
		"1 2 3\n4 5 6\n1 2 3\n4 5 6\n":                                          plain + "; " + plain,
		"1 2 3 | 1 2 3\n4 5 6 | 4 5 6\n":                                        plain + "; " + plain,
		"(1,2)(0,0)(0,0)\n(0,0)(3,4)(0,0)\n":                                    pairs,
		"( 1, 2) ( 0, 0) ( 0, 0)\n( 0, 0) ( 3, 4) ( 0, 0)\n":                    pairs,
		" 1/ 2  0/ 0  0/ 0\n 0/ 0  3/ 4  0/ 0\n":                                pairs,
		"1,2 0,0 0,0\n0,0 3,4 0,0\n":                                            pairs,
		"1:2 0:0 0:0\n0:0 3:4 0:0\n":                                            pairs,
		"1(2) 0(0) 0(0)\n0(0) 3(4) 0(0)\n":                                      pairs,
		"1 2\t0 0\t0 0\n0 0\t3 4\t0 0\n":                                        pairs,
		"1 2 0 0 0 0\n0 0 3 4 0 0\n":                                            pairs,
		"[Smell{id=1, k=2}, null, null]\n[null, Smell [id=3, k=4], null]\n":     "1,2 . . / . 3,4 .",
		"[deque([1, 2]), deque([]), []]\n[[], [3], None]\n":                     "1,2 <> <> / <> 3 .",
		"true false S\ninf -1 1e+09\n":                                          "1 0 * / . -1 1000000000",
		"1↑ . .\n. . 2→\n":                                                      "1,↑ . . / . . 2,→",
	} {
		var found []string
		for _, layout := range boards.Layouts() {
			found = append(found, spell(boards.Read(log).Cut(boards.Size{Rows: 2, Columns: 3}, layout)))
		}
		if !slices.Contains(found, want) {
			t.Errorf("%q: got %q, want %q", log, slices.Compact(found), want)
		}
	}
}

func TestProseIsNoBoard(t *testing.T) {
	for _, log := range []string{
		"", "#1 4\n#2 5\n", "shark 1\nshark 2\n", "t = 1\nk = 2\n", "-----\n=====\n", "((([\n]]]]))\n", "1 2\n3 4 5\n",
		"Main$Smell@1b6d 0\nMain$Smell@4554 0\n",
	} {
		for _, layout := range boards.Layouts() {
			if found := boards.Read(log).Cut(boards.Size{Rows: 2, Columns: 2}, layout); found != nil {
				t.Errorf("%q: found %s", log, spell(found))
			}
		}
	}
}
