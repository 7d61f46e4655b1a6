package problems_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sangeo/internal/problem"
	"sangeo/internal/problems"
)

// readCase loads a file whose name starts with its problem's id.
func readCase(t testing.TB, path string) (*problem.Problem, []byte) {
	t.Helper()
	id, _, _ := strings.Cut(filepath.Base(path), "-")
	p, err := problems.All.Find(id)
	if err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return p, data
}

func checkAnswers(t *testing.T, paths []string) {
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			p, data := readCase(t, path)
			_, want := readCase(t, strings.TrimSuffix(path, ".in")+".out")
			instances, _, err := p.Parse(data)
			if err != nil {
				t.Fatal(err)
			}
			solved := ""
			for _, instance := range instances {
				answer, played := instance.Solve(), instance.Play(nil, nil)
				if solved += answer; len(instance.Violations()) == 0 && played.Output != answer {
					t.Errorf("the solver says %q and the rules %q", answer, played.Output)
				}
			}
			if solved != string(want) {
				t.Errorf("got %q, want %q", solved, want)
			}
		})
	}
}

func TestAnswers(t *testing.T) {
	for _, folder := range []string{"statement", "edge", "pasted"} {
		paths, _ := filepath.Glob("testdata/" + folder + "/*.in")
		if len(paths) == 0 {
			t.Errorf("%s holds no case", folder)
		}
		checkAnswers(t, paths)
	}
}

// The judges' other samples are not ours to distribute.
func TestPublishedAnswers(t *testing.T) {
	var paths []string
	for _, p := range problems.All {
		for _, folder := range []string{"published", "published/family"} {
			found, _ := filepath.Glob("../../../shared/cases/" + folder + "/" + p.ID + "-*.in")
			paths = append(paths, found...)
		}
	}
	if len(paths) == 0 {
		t.Skip("the judges' published samples are not on this machine")
	}
	checkAnswers(t, paths)
}

func TestBrokenInputsNameTheirCause(t *testing.T) {
	causes := map[string]string{
		"19237-boxed-in":          "shark 1 starts at (1,1) with no empty neighbour",
		"19237-cut-short":         "shark 2's order for facing left is missing",
		"19237-not-a-permutation": "line 8: shark 1's order for facing down repeats 3",
		"19237-shark-twice":       "shark 1 appears twice (lines 2 and 5)",
		"19237-short-row":         "line 3: grid row 2 has 3 numbers, where 4 are expected",
		"23290-direction-zero":    "line 3: a direction is 1 to 8, not 0",
		"23290-letter-for-digit":  `line 4, column 3: "l" is not a number`,
		"23290-stray-number":      "line 6: a number follows a complete input",
		"4193-fewer-cases":        "T is 3, but the input holds 1 case",
		"4193-huge-header":        "N is 2000000000; the limit is 4096",
	}
	for name, cause := range causes {
		p, data := readCase(t, "testdata/broken/"+name+".in")
		if _, _, err := p.Parse(data); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", name, err, cause)
		}
	}
}
