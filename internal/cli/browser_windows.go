package cli

import "golang.org/x/sys/windows"

// openInBrowser opens a file as a double-click would. No shell reads the path.
func openInBrowser(path string) error {
	file, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return err
	}
	return windows.ShellExecute(0, nil, file, nil, nil, windows.SW_SHOWNORMAL)
}
