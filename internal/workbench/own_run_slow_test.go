//go:build slow

package workbench_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sangeo/internal/departure"
	"sangeo/internal/problem"
	"sangeo/internal/problems"
	"sangeo/internal/text"
	"sangeo/internal/workbench"
)

func ownFile(t *testing.T, name string) (p *problem.Problem, path, content string) {
	t.Helper()
	id, _, _ := strings.Cut(name, "-")
	p, err := problems.All.Find(id)
	path = filepath.Join("testdata", "own", name)
	data, readErr := os.ReadFile(path)
	if err = errors.Join(err, readErr); err != nil {
		t.Fatal(err)
	}
	return p, path, string(data)
}

func diffOwn(t *testing.T, source, input string) (*workbench.DiffResult, error) {
	t.Helper()
	p, _, content := ownFile(t, input)
	return workbench.Diff(t.Context(), workbench.DiffRequest{Problem: p, Input: p.MustParse(content), Program: workbench.Program{Source: source}})
}

func headlineOf(own *workbench.OwnRun) string {
	return strings.Join(text.All(own.Headline(), text.English), " ")
}

func TestDiffReadsASource(t *testing.T) {
	for _, c := range []struct{ source, input, headline string }{
		{"23290-board-per-direction.py", "23290-board-per-direction.in", ""},
		{"23290-one-board.py", "23290-one-board.in", "In round 1 (the fish move), your `new` (fish) has [7] at (2,2) where the rules have []. Line 26 wrote it."},
		{"23290-korean-labels.py", "23290-one-board.in", "In round 1 (the fish move)"},
		{"19237-starter-labels.java", "19237-starter-labels.in", "your `sharks` (shark) has"},
		{"19237-crash.java", "19237-starter-labels.in", "The program crashed at second 1, line 63"},
		{"4193-visited-marks.cpp", "4193-visited-marks.in", "(1,0) is marked"},
	} {
		t.Run(c.source, func(t *testing.T) {
			t.Parallel()
			result, err := diffOwn(t, filepath.Join("testdata", "own", c.source), c.input)
			if err != nil {
				t.Fatal(err)
			}
			if got := headlineOf(&result.OwnRun); !strings.Contains(got, c.headline) || c.headline == "" && (got != "" || !result.Complete) {
				t.Errorf("got %q, want %q", got, c.headline)
			}
			const scentLine = 7
			if strings.Contains(c.source, "korean") && !slices.ContainsFunc(result.Reading, func(use departure.Use) bool { return use.Line == scentLine && use.Layer == "scent" }) {
				t.Errorf("the board under its label was not read as scent: %+v", result.Reading)
			}
		})
	}
}

func TestDiffCutsEndlessPrints(t *testing.T) {
	result, err := diffOwn(t, filepath.Join("testdata", "own", "19237-endless-prints.c"), "19237-starter-labels.in")
	if !errors.Is(err, departure.ErrNoBoards) || result.CutAfter == 0 {
		t.Errorf("%v, cut after %d lines", err, result.CutAfter)
	}
}

// checkEdited checks the program with the shallow copy, after some replacements in its source.
func checkEdited(t *testing.T, edits ...string) *workbench.CheckResult {
	t.Helper()
	p, path, source := ownFile(t, "23290-shallow-copy.py")
	path = filepath.Join(t.TempDir(), filepath.Base(path))
	if err := os.WriteFile(path, []byte(strings.NewReplacer(edits...).Replace(source)), 0o600); err != nil {
		t.Fatal(err)
	}
	request := workbench.NewCheckRequest(p, workbench.Program{Source: path})
	request.Seed, request.Cases = 636229, 20
	result, err := workbench.Check(t.Context(), request)
	if err != nil || result.Own == nil {
		t.Fatalf("%v, %+v", err, result)
	}
	return result
}

const shallowCopy, deepCopy = "[row[:] for row in board]", "[[c[:] for c in row] for row in board]"

func TestCheckFindsAShallowCopy(t *testing.T) {
	t.Parallel()
	result := checkEdited(t)
	if d := result.Own.Departure; d == nil || d.Step != 1 || d.Variable != "board" || d.Layer != "fish" || d.Source.Wrote != 0 || result.Own.Excerpt() == nil {
		t.Errorf("%s: %+v", headlineOf(result.Own), d)
	}
	if page, err := result.Replay(); err != nil || !strings.Contains(page, "Your program") {
		t.Errorf("the replay lacks the program's own run: %v", err)
	}
}

func TestCheckBlamesTheOutputWhenTheStateIsRight(t *testing.T) {
	t.Parallel()
	result := checkEdited(t, shallowCopy, deepCopy, "for x in range(4) for y in range(4)))", "for x in range(4) for y in range(3)))")
	if got := headlineOf(result.Own); !strings.Contains(got, "the fault is in the ending or the output") {
		t.Error(got)
	}
}

func TestCheckSuspectsTheMisreadingThatDepartsFirst(t *testing.T) {
	t.Parallel()
	result := checkEdited(t, shallowCopy, deepCopy, "(d - i) % 8", "(d + i) % 8", "print(sum(", "print(1 + 3 * sum(")
	if result.Diagnosis != nil || !result.Suspects.Has("fish-turn-clockwise") {
		t.Errorf("diagnosis %v, suspects %v", result.Diagnosis, result.Suspects)
	}
}
