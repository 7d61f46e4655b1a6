package scratch

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// A Folder is a temporary folder that a confined program writes in. Once a program has run,
// sangeo writes there only through Files, so that no link left behind leads it elsewhere.
type Folder struct {
	Path  string
	Files *os.Root
}

// NewFolder makes one, for the caller to close.
func NewFolder() (*Folder, error) {
	made, err := os.MkdirTemp("", "sangeo-")
	if err != nil {
		return nil, err
	}
	f := new(Folder)
	if f.Path, err = filepath.Abs(made); err == nil {
		if resolved, err := filepath.EvalSymlinks(f.Path); err == nil { // as it will stand in a traceback
			f.Path = resolved
		}
		f.Files, err = os.OpenRoot(f.Path)
	}
	if err != nil {
		_ = Remove(made)
		return nil, err
	}
	return f, nil
}

// Holds reports whether a path lies in the folder.
func (f *Folder) Holds(path string) bool {
	return strings.HasPrefix(path, f.Path+string(os.PathSeparator))
}

// Relative is the name by which Files knows a path in the folder.
func (f *Folder) Relative(path string) string { return "." + strings.TrimPrefix(path, f.Path) }

// Close removes the folder.
func (f *Folder) Close() error {
	f.Files.Close()
	return Remove(f.Path)
}

// WriteFiles writes contents by their names in a folder, and makes the folders that they need.
func WriteFiles(folder string, files map[string]string) error {
	for name, content := range files {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600)); err != nil {
			return err
		}
	}
	return nil
}
