package problems_test

import (
	"strings"
	"testing"

	"sangeo/internal/problem"
	"sangeo/internal/problem/problemtest"
	"sangeo/internal/problems/blizzard"
	"sangeo/internal/problems/fishingking"
	"sangeo/internal/problems/raindance"
	"sangeo/internal/problems/sharkelementary"
	"sangeo/internal/problems/sharktornado"
)

func TestBlizzardsBrokenLinesAreAnsweredWithAWarning(t *testing.T) {
	for name, test := range map[string]struct {
		input, answer string
		line          int
	}{
		"a gap":      {"3 1\n0 0 0\n2 0 2\n2 0 2\n1 1\n", "8\n", 4},
		"a long run": {"3 1\n0 0 0\n3 0 0\n3 3 3\n1 1\n", "12\n", 3},
	} {
		instance := blizzard.Problem.MustParse(test.input)
		if violations := instance.Violations(); len(violations) != 1 || violations[0].Line != test.line || instance.Solve() != test.answer {
			t.Errorf("%s: the answer is %q, with %v", name, instance.Solve(), violations)
		}
	}
}

func TestFishingKingsQuickReaderLeavesBrokenInputsToTheFormat(t *testing.T) {
	for _, input := range []string{
		"1 2 0\n", "2 101 0\n", "2000000000 2 0\n", "2 2 1\n", "2 2 1\n0 1 0 1 1\n", "2 3 1\n3 1 0 1 1\n", "3 2 1\n1 3 0 1 1\n",
		"2 2 1\n1 1 1001 1 1\n", "2 2 1\n1 1 0 0 1\n", "2 2 1\n1 1 0 5 1\n", "2 2 1\n1 1 0 1 0\n", "2 2 1\n1 1 0 1 10001\n",
		"2 2 2\n1 1 0 1 1\n1 1 0 1 2\n", "2 2 2\n1 1 0 1 1\n1 2 0 1 1\n",
	} {
		_, _, answered := fishingking.Problem.SolveQuickly([]byte(input), problem.SolveOptions{})
		if _, _, err := fishingking.Problem.Parse([]byte(input)); answered || err == nil {
			t.Errorf("%q is not refused", input)
		}
	}
}

func TestRainDanceWaterThatOverflowsIsNoEvidence(t *testing.T) {
	reading := problem.Misread("adds-diagonal-amounts")
	if !problemtest.Draw(t, raindance.Problem, "overcast", 1).Play(reading, nil).NoEvidence {
		t.Error("a sum that programs cannot hold was predicted")
	}
	if raindance.Problem.MustParse(raindance.Problem.Samples()[0]).Play(reading, nil).NoEvidence {
		t.Error("a small sum was not predicted")
	}
}

func TestBrokenLinesOfPupilsGetNoAnswer(t *testing.T) {
	for name, line := range map[string]string{
		"a pupil twice": "1 2 3 4 5", "likes themselves": "5 1 2 3 5", "a friend twice": "5 1 2 3 3",
		"no such friend": "5 1 2 3 10", "pupil 0": "0 1 2 3 4", "three friends": "5 1 2 3",
	} {
		input := strings.Replace(sharkelementary.Problem.Samples()[0], "5 1 2 3 4", line, 1)
		if _, _, err := sharkelementary.Problem.Parse([]byte(input)); err == nil {
			t.Errorf("%s: the format reads it", name)
		}
	}
}

func TestBrokenBoardsOfSandAreNotValid(t *testing.T) {
	for _, input := range []string{
		"1\n0\n", "2000000001\n", "4\n" + strings.Repeat("0 0 0 0\n", 4), "3\n0 0 0\n", "3\n0 0 0\n0 0 0\n0 0 1001\n", "3\n0 0 0\n0 5 0\n0 0 0\n",
	} {
		if read, _, err := sharktornado.Problem.Parse([]byte(input)); err == nil && read[0].IsValid() {
			t.Errorf("%q passes as valid", input)
		}
	}
}
