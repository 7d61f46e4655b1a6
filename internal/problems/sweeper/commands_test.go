package sweeper

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sangeo/internal/cli"
	"sangeo/internal/problem"
	"sangeo/internal/problem/problemtest"
)

func TestContract(t *testing.T) { problemtest.Run(t, sweeper) }

// sangeo runs a command line that knows this problem alone.
func sangeo(t *testing.T, wantCode int, input string, args ...string) string {
	t.Helper()
	var out, errs bytes.Buffer
	code := cli.Run(problem.List{sweeper}, append(args, "--lang", "en"), cli.Streams{In: strings.NewReader(input), Out: &out, Err: &errs})
	if code != wantCode {
		t.Fatalf("%v: exit code %d, want %d\n%s%s", args, code, wantCode, &out, &errs)
	}
	return out.String()
}

func wantAll(t *testing.T, output string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(output, part) {
			t.Errorf("%q is missing from:\n%.3000s", part, output)
		}
	}
}

const corner = "2 3 4\n1 2 3\n4 5 6\n"

func TestSolveAndRules(t *testing.T) {
	if answer := sangeo(t, 0, "입력 1\n"+corner, "solve", "sweeper"); answer != "2 3 6\n" {
		t.Errorf("the answer is %q", answer)
	}
	wantAll(t, sangeo(t, 0, "", "rules", "sweeper"), "1 ≤ C ≤ 12", "1 3 3")
}

func TestCheckShrinksAndDiagnoses(t *testing.T) {
	t.Setenv("SANGEO_CACHE", t.TempDir())
	report := sangeo(t, 1, "", "check", "sweeper", "testdata/turns-left.go", "--seed", "1", "--json", "--out", t.TempDir())
	wantAll(t, report, `"id": "turns-left"`, `"input": "2 1 2\n0\n0\n"`, `"expected": "2 1 0\n"`, `"actual": "1 1 0\n"`, "sweeper-1.html")
}

func TestTrace(t *testing.T) {
	wantAll(t, sangeo(t, 0, corner, "trace", "sweeper"), "the robot turns at (1,3)", "R↓", "2 3 6")
	wantAll(t, sangeo(t, 0, corner, "trace", "sweeper", "--misreading", turnsLeft), "R↓", "R↑")
}

func TestReplay(t *testing.T) {
	page, picture := filepath.Join(t.TempDir(), "run.html"), filepath.Join(t.TempDir(), "step.svg")
	sangeo(t, 0, corner, "replay", "sweeper", "--html", page, "--misreading", turnsLeft)
	sangeo(t, 0, corner, "replay", "sweeper", "--svg", picture, "--step", "3")
	for path, part := range map[string]string{page: "Sweeper", picture: "second 3"} {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		wantAll(t, string(content), part)
	}
}
