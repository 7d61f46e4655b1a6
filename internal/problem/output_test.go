package problem_test

import (
	"testing"

	"sangeo/internal/problem"
)

func TestOutputsAreComparedAsJudgesDo(t *testing.T) {
	const expected = "#1 4\n #2 5\n"
	for output, want := range map[string]struct {
		match problem.Match
		line  int
	}{
		"#1 4\n #2 5\n":               {problem.Right, 0},
		"#1 4\n #2 5":                 {problem.Right, 0},
		"#1 4 \t\r\n #2 5\r\n\r\n \n": {problem.Right, 0},
		"#1 4\n#2 5\n":                {problem.OtherSpacing, 2},
		"#1  4\n #2 5\n":              {problem.OtherSpacing, 1},
		"#1 4 #2 5":                   {problem.OtherSpacing, 1},
		"\n#1 4\n #2 5\n":             {problem.OtherSpacing, 1},
		"#1 4\n\n #2 5\n":             {problem.OtherSpacing, 2},
		"#1 4\n #2 5.0\n":             {problem.OtherValues, 2},
		"#1 4\n":                      {problem.OtherValues, 2},
		"#1 4\n #2 5\n\n6\n":          {problem.OtherValues, 4},
		"":                            {problem.OtherValues, 1},
	} {
		match, line := problem.MatchOf(expected, []byte(output)), problem.FirstOtherLine(expected, []byte(output))
		if match != want.match || line != want.line {
			t.Errorf("%q is match %d from line %d, want %v", output, match, line, want)
		}
		if same := problem.Trimmed(output) == problem.Trimmed(expected); same != (want.match == problem.Right) {
			t.Errorf("%q is trimmed to %q", output, problem.Trimmed(output))
		}
	}
}
