package sharktornado

import (
	"strings"
	"testing"

	"sangeo/internal/problem/problemtest"
)

func TestContract(t *testing.T) { problemtest.Run(t, Problem) }

func TestBrokenBoardsAreNotValid(t *testing.T) {
	for _, input := range []string{
		"1\n0\n", "2000000001\n", "4\n" + strings.Repeat("0 0 0 0\n", 4), "3\n0 0 0\n", "3\n0 0 0\n0 0 0\n0 0 1001\n", "3\n0 0 0\n0 5 0\n0 0 0\n",
	} {
		if read, _, err := Problem.Parse([]byte(input)); err == nil && read[0].IsValid() {
			t.Errorf("%q passes as valid", input)
		}
	}
}
