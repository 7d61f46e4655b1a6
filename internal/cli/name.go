package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"sangeo/internal/terminal"
)

// commandLine writes a sangeo command that works when it is pasted into the user's shell.
func (a *app) commandLine(args ...string) string {
	return terminal.DetectShell().Command(slices.Concat(startingWords(a.Name), args)...)
}

// startingWords are the words that start this program again. The name by which it was run may not
// serve: PowerShell hands over a full path, and go run a temporary one.
func startingWords(name string) []string {
	if name == "" {
		return []string{"sangeo"}
	}
	self, _ := os.Executable()
	short := strings.TrimSuffix(filepath.Base(name), ".exe")
	if found, err := exec.LookPath(short); err == nil && sameFile(found, self) {
		return []string{short}
	}
	if _, err := os.Stat("cmd/sangeo"); err == nil && strings.Contains(name, "go-build") {
		return []string{"go", "run", "./cmd/sangeo"}
	}
	here, _ := os.Getwd()
	if below, err := filepath.Rel(here, self); err == nil && filepath.IsLocal(below) {
		return []string{"." + string(filepath.Separator) + below}
	}
	return []string{name}
}

func sameFile(a, b string) bool {
	first, _ := os.Stat(a)
	second, _ := os.Stat(b)
	return os.SameFile(first, second)
}
