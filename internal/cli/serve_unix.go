//go:build unix

package cli

import (
	"os"
	"path/filepath"
)

func documentsFolder() (string, error) {
	home, err := os.UserHomeDir()
	return filepath.Join(home, "Documents"), err
}

// redirectFolder is the home folder: a browser that is a snap has a /tmp of its own, and may not read hidden folders.
func redirectFolder() (string, error) { return os.UserHomeDir() }
