//go:build !windows

package terminal

import "os"

func enableColour(*os.File) bool { return true }

// OwnsConsole reports whether the window closes with this process, which happens on Windows only.
func OwnsConsole() bool { return false }
