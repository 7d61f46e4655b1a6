//go:build unix

package cli

import (
	"os/exec"
	"syscall"
	"time"
)

// openInBrowser opens a file, given by its absolute path. The opener may last as long as the
// browser does, so only a quick failure is noticed.
func openInBrowser(path string) error {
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
