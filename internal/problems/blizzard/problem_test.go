package blizzard

import (
	"testing"

	"sangeo/internal/problem/problemtest"
)

func TestContract(t *testing.T) { problemtest.Run(t, Problem) }

func TestBrokenLinesAreAnsweredWithAWarning(t *testing.T) {
	for name, test := range map[string]struct {
		input, answer string
		line          int
	}{
		"a gap":      {"3 1\n0 0 0\n2 0 2\n2 0 2\n1 1\n", "8\n", 4},
		"a long run": {"3 1\n0 0 0\n3 0 0\n3 3 3\n1 1\n", "12\n", 3},
	} {
		instance := Problem.MustParse(test.input)
		if violations := instance.Violations(); len(violations) != 1 || violations[0].Line != test.line || instance.Solve() != test.answer {
			t.Errorf("%s: the answer is %q, with %v", name, instance.Solve(), violations)
		}
	}
}
