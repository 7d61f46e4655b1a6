// Package atomicfile writes files whole or not at all, even if the process is killed. Its errors name
// the user's file, never a temporary one.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Replace gives a file new content, or makes it.
func Replace(path string, content []byte) error {
	draft := filepath.Join(filepath.Dir(path), ".sangeo-"+rand.Text()+".tmp")
	defer os.Remove(draft)
	err := os.WriteFile(draft, content, 0o666)
	if err == nil {
		err = os.Rename(draft, path)
	}
	return named(path, err)
}

// named puts the user's path in an error about a temporary one.
func named(path string, err error) error {
	if cause := errors.Unwrap(err); cause != nil {
		return &fs.PathError{Op: "write", Path: path, Err: cause}
	}
	return err
}
