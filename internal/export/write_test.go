package export

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func tree(t *testing.T, folder string) (paths []string) {
	t.Helper()
	if err := fs.WalkDir(os.DirFS(folder), ".", func(path string, _ fs.DirEntry, err error) error {
		paths = append(paths, path)
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return paths[1:]
}

func TestWriteLeavesOnlyTheFiles(t *testing.T) {
	folder := t.TempDir()
	if err := Write(t.Context(), folder, []File{{"a/b", "1"}, {"c", "2"}, {"a/d", "3"}}); err != nil {
		t.Fatal(err)
	}
	if got := tree(t, folder); !slices.Equal(got, []string{"a", "a/b", "a/d", "c"}) {
		t.Errorf("got %q", got)
	}
}

func TestAFailedWriteLeavesThingsAsTheyWere(t *testing.T) {
	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	for _, target := range []string{"empty", "empty/new/deep"} {
		for ctx, files := range map[context.Context][]File{
			t.Context(): {{"a", "1"}, {"a/under-a-file", "2"}},
			interrupted: {{"a", "1"}},
		} {
			root := t.TempDir()
			if err := os.Mkdir(filepath.Join(root, "empty"), 0o700); err != nil {
				t.Fatal(err)
			}
			err := Write(ctx, filepath.Join(root, target), files)
			if got := tree(t, root); err == nil || !slices.Equal(got, []string{"empty"}) {
				t.Errorf("%s: got %v, and left %q", target, err, got)
			}
		}
	}
}

func TestMoveAllTakesBackWhatItMoved(t *testing.T) {
	from, to := t.TempDir(), t.TempDir()
	if err := writeFile(filepath.Join(from, "a", "b"), "1"); err != nil {
		t.Fatal(err)
	}
	if err := moveAll([]string{"a", "absent"}, from, to); err == nil || len(tree(t, to)) > 0 {
		t.Errorf("got %v, and left %q", err, tree(t, to))
	}
}
