// Package scratch makes, fills and removes temporary folders.
package scratch

import (
	"os"
	"path/filepath"
	"time"
)

// Remove removes a folder and all in it. It tries for a while, because Windows and its virus
// scanners are slow to let go of a dead process's files.
func Remove(path string) (err error) {
	for range 20 {
		if err = os.RemoveAll(path); err == nil || removeOneByOne(path) == nil {
			return nil
		}
		time.Sleep(10 * time.Millisecond)
	}
	return err
}

// removeOneByOne needs none of the newer system calls of os.RemoveAll, which Wine 8 lacks.
func removeOneByOne(path string) error {
	if info, err := os.Lstat(path); err == nil && info.Mode().Type() == os.ModeDir {
		entries, _ := os.ReadDir(path)
		for _, entry := range entries {
			_ = removeOneByOne(filepath.Join(path, entry.Name()))
		}
	}
	return os.Remove(path)
}
