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
