package cli

import "golang.org/x/sys/windows"

// documentsFolder asks the system, since OneDrive often moves it.
func documentsFolder() (string, error) { return windows.KnownFolderPath(windows.FOLDERID_Documents, 0) }
