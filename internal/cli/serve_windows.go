package cli

import (
	"os"

	"golang.org/x/sys/windows"
)

// documentsFolder asks the system, since OneDrive often moves it.
func documentsFolder() (string, error) { return windows.KnownFolderPath(windows.FOLDERID_Documents, 0) }

// redirectFolder is the temporary one, which on Windows is the user's own.
func redirectFolder() (string, error) { return os.TempDir(), nil }
