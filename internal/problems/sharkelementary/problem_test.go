package sharkelementary

import (
	"strings"
	"testing"

	"sangeo/internal/problem/problemtest"
)

func TestContract(t *testing.T) { problemtest.Run(t, Problem) }

func TestBrokenLinesGetNoAnswer(t *testing.T) {
	for name, line := range map[string]string{
		"a pupil twice": "1 2 3 4 5", "likes themselves": "5 1 2 3 5", "a friend twice": "5 1 2 3 3",
		"no such friend": "5 1 2 3 10", "pupil 0": "0 1 2 3 4", "three friends": "5 1 2 3",
	} {
		input := strings.Replace(Problem.Samples()[0], "5 1 2 3 4", line, 1)
		if _, _, err := Problem.Parse([]byte(input)); err == nil {
			t.Errorf("%s: the format reads it", name)
		}
	}
}
