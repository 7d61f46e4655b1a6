package examples

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"
)

func solutions(t *testing.T) []string {
	t.Helper()
	paths, err := filepath.Glob("*/solution.*")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no solutions found: %v", err)
	}
	return paths
}

func TestForHoldsSolutionsButNoWrongPrograms(t *testing.T) {
	for _, path := range solutions(t) {
		folder := For(filepath.Dir(path))
		for _, name := range []string{filepath.Base(path), "example-1.in", "example-1.out"} {
			if _, err := fs.Stat(folder, name); err != nil {
				t.Error(err)
			}
		}
		if nested, _ := fs.Glob(folder, "*/*"); len(nested) > 0 {
			t.Errorf("embedded by mistake: %v", nested)
		}
	}
}

func TestForUnknownProblemIsEmpty(t *testing.T) {
	for _, id := range []string{"0", "", "../examples"} {
		if _, err := fs.Stat(For(id), "solution.cpp"); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("For(%q): got %v, want a missing file", id, err)
		}
	}
}

func TestCommentsComeInBothLanguages(t *testing.T) {
	for _, path := range solutions(t) {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		marker := "// "
		if filepath.Ext(path) == ".py" {
			marker = "# "
		}
		afterEnglish := false
		for i, line := range strings.Split(string(source), "\n") {
			line = strings.TrimSpace(line)
			english := strings.HasPrefix(line, marker+"en: ")
			korean := strings.HasPrefix(line, marker+"ko: ")
			if korean != afterEnglish || !english && !korean && strings.Contains(line, marker) {
				t.Errorf("%s:%d: a comment is an en: line and then a ko: line", path, i+1)
			}
			// Read as CP949, a last byte of Hangul would swallow the line break.
			if korean && line[len(line)-1] >= utf8.RuneSelf {
				t.Errorf("%s:%d: a Korean comment ends with a full stop, or other ASCII", path, i+1)
			}
			afterEnglish = english
		}
	}
}
