package atomicfile

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var three = []File{{"a/b", "1"}, {"c", "2"}, {"a/d", "3"}}

func tree(t *testing.T, folder string) string {
	t.Helper()
	var paths []string
	if err := fs.WalkDir(os.DirFS(folder), ".", func(path string, _ fs.DirEntry, err error) error {
		paths = append(paths, path)
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return strings.Join(paths[1:], " ")
}

func TestAFailureLeavesThingsAsTheyWere(t *testing.T) {
	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	for _, target := range []string{".", "new/deep"} {
		for ctx, files := range map[context.Context][]File{t.Context(): {{"a", "1"}, {"a/under-a-file", "2"}}, interrupted: three} {
			root := t.TempDir()
			err := Create(ctx, filepath.Join(root, target), files)
			if got := tree(t, root); err == nil || got != "" || strings.Contains(err.Error(), draftPrefix) {
				t.Errorf("%s: got %v, and left %q", target, err, got)
			}
		}
	}
}

func TestNothingIsOverwritten(t *testing.T) {
	root := t.TempDir()
	if err := Create(t.Context(), root, []File{{"c", "mine"}}); err != nil {
		t.Fatal(err)
	}
	err := Create(t.Context(), root, Unwritten(root, three))
	if content, _ := os.ReadFile(filepath.Join(root, "c")); !errors.Is(err, fs.ErrExist) || tree(t, root) != "c" || string(content) != "mine" {
		t.Errorf("got %v, and left %q with %q", err, tree(t, root), content)
	}
}

func TestARerunFinishesWhatWasBegun(t *testing.T) {
	root := t.TempDir()
	for _, files := range [][]File{three[:1], three, three} {
		if err := Create(t.Context(), root, Unwritten(root, files)); err != nil {
			t.Fatal(err)
		}
	}
	if got := tree(t, root); got != "a a/b a/d c" {
		t.Errorf("got %q", got)
	}
}

// A dying context ends the process after the first file, with no chance to clear up.
type dying struct{ context.Context }

func (dying) Err() error {
	os.Exit(9)
	return nil
}

func TestAKillLeavesNoFileAndARerunNoDraft(t *testing.T) {
	if folder := os.Getenv("DIE_WRITING"); folder != "" {
		t.Fatal(Create(dying{t.Context()}, folder, three))
	}
	for target, want := range map[string]string{".": "a a/b a/d c", "new": "new new/a new/a/b new/a/d new/c"} {
		root := t.TempDir()
		folder := filepath.Join(root, target)
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run", t.Name())
		child.Env = append(os.Environ(), "DIE_WRITING="+folder)
		_ = child.Run()
		left := strings.Fields(tree(t, root))
		if child.ProcessState.ExitCode() != 9 || len(left) == 0 || slices.ContainsFunc(left, func(path string) bool { return !IsDraft(path) }) {
			t.Errorf("%v left %q", child.ProcessState, left)
		}
		if err := Create(t.Context(), folder, three); err != nil || tree(t, root) != want {
			t.Errorf("got %v, and %q", err, tree(t, root))
		}
	}
}
