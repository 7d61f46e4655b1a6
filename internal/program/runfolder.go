package program

import (
	"os"
	"path/filepath"
	"strings"

	"sangeo/internal/program/scratch"
)

// A runFolder is a temporary folder that a confined program writes in. Once a program has run,
// sangeo writes there only through files, so that no link left behind leads it elsewhere.
type runFolder struct {
	root  string
	files *os.Root
}

func newRunFolder() (*runFolder, error) {
	made, err := os.MkdirTemp("", "sangeo-")
	if err != nil {
		return nil, err
	}
	f := new(runFolder)
	if f.root, err = filepath.Abs(made); err == nil {
		if resolved, err := filepath.EvalSymlinks(f.root); err == nil { // as it will stand in a traceback
			f.root = resolved
		}
		f.files, err = os.OpenRoot(f.root)
	}
	if err != nil {
		_ = scratch.Remove(made)
		return nil, err
	}
	return f, nil
}

func (f *runFolder) holds(path string) bool {
	return strings.HasPrefix(path, f.root+string(os.PathSeparator))
}

// relative is the name by which files knows a path in the folder.
func (f *runFolder) relative(path string) string { return "." + strings.TrimPrefix(path, f.root) }

func (f *runFolder) makeFolder(path string) error { return f.files.MkdirAll(f.relative(path), 0o700) }

func (f *runFolder) write(path string, content []byte) error {
	return f.files.WriteFile(f.relative(path), content, 0o600)
}

func (f *runFolder) Close() error {
	f.files.Close()
	return scratch.Remove(f.root)
}
