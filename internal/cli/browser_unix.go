//go:build unix

package cli

import (
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"
)

// openInBrowser opens a file, given by its absolute path. The opener may last as long as the
// browser does, so only a quick failure is noticed.
func openInBrowser(path string) error {
	if os.Getenv("WSL_DISTRO_NAME") != "" && openInWindows(path) == nil {
		return nil
	}
	command := exec.Command(opener(), path)
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // the browser outlives this terminal
	if err := command.Start(); err != nil {
		return err
	}
	ended := make(chan error, 1)
	go func() { ended <- command.Wait() }()
	select {
	case err := <-ended:
		return err
	case <-time.After(500 * time.Millisecond):
		return nil
	}
}

// openInWindows serves WSL, whose browser is Windows' and knows files by other paths.
func openInWindows(path string) error {
	translated, err := exec.Command("wslpath", "-w", path).Output()
	if err != nil {
		return err
	}
	command := exec.Command("explorer.exe", strings.TrimSpace(string(translated)))
	if err := command.Start(); err != nil {
		return err
	}
	go func() { _ = command.Wait() }() // its exit code is 1 even when it succeeds
	return nil
}
