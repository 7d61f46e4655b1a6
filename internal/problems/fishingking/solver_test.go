package fishingking

import (
	"testing"

	"sangeo/internal/problem"
)

func TestQuickReaderLeavesBrokenInputsToTheFormat(t *testing.T) {
	for _, input := range []string{
		"1 2 0\n", "2 101 0\n", "2000000000 2 0\n", "2 2 1\n", "2 2 1\n0 1 0 1 1\n", "2 3 1\n3 1 0 1 1\n", "3 2 1\n1 3 0 1 1\n",
		"2 2 1\n1 1 1001 1 1\n", "2 2 1\n1 1 0 0 1\n", "2 2 1\n1 1 0 5 1\n", "2 2 1\n1 1 0 1 0\n", "2 2 1\n1 1 0 1 10001\n",
		"2 2 2\n1 1 0 1 1\n1 1 0 1 2\n", "2 2 2\n1 1 0 1 1\n1 2 0 1 1\n",
	} {
		_, _, answered := Problem.SolveQuickly([]byte(input), problem.SolveOptions{})
		if _, _, err := Problem.Parse([]byte(input)); answered || err == nil {
			t.Errorf("%q is not refused", input)
		}
	}
}
