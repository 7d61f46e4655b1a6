//go:build unix

package process

import (
	"cmp"
	"io/fs"
	"os"
	"os/exec"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

// A Host runs process trees through a keeper.
type Host struct {
	keeper                      *exec.Cmd
	requests, replies, lifeline *os.File
	spec                        *Spec
	killed                      sync.Once
}

// NewHost starts a keeper. The caller keeps ownership of the streams.
func NewHost(stdio Stdio, litter string) (*Host, error) {
	self, err := executable()
	if err != nil {
		return nil, err
	}
	var readers, writers [3]*os.File
	for i := range readers {
		if readers[i], writers[i], err = os.Pipe(); err != nil {
			closeAll(append(readers[:], writers[:]...)...)
			return nil, err
		}
	}
	defer closeAll(readers[0], writers[1], readers[2])
	host := &Host{requests: writers[0], replies: readers[1], lifeline: writers[2], keeper: &exec.Cmd{
		Path:        self,
		Args:        []string{keeperName, litter},
		Env:         append(os.Environ(), "GOMAXPROCS=1"),
		ExtraFiles:  append(stdio[:], readers[0], writers[1], readers[2]),
		SysProcAttr: &syscall.SysProcAttr{Setsid: true}, // out of reach of the terminal's Ctrl-C
	}}
	if err := host.keeper.Start(); err != nil {
		closeAll(host.requests, host.replies, host.lifeline)
		return nil, err
	}
	return host, nil
}

// Start starts a tree. A failure to execute it is reported by Wait.
func (h *Host) Start(spec *Spec) error {
	request := make([]byte, 4)
	if spec != h.spec {
		h.spec, request = spec, encodeSpec(spec)
	}
	_, err := h.requests.Write(request)
	return err
}

// Wait returns when the whole tree is gone.
func (h *Host) Wait() (Exit, error) {
	result, err := readReply(h.replies)
	switch {
	case err != nil:
		return Exit{}, keeperLost.With("cause", err)
	case result.startError != 0:
		return Exit{}, cannotStart.With("cause", &fs.PathError{Op: "exec", Path: h.spec.Argv[0], Err: result.startError})
	case result.status.Signaled():
		return Exit{Usage: result.Usage, Code: -1, Fault: SignalName(int(result.status.Signal()))}, nil
	}
	return Exit{Usage: result.Usage, Code: result.status.ExitStatus()}, nil
}

// SignalName is the Fault for a signal's number.
func SignalName(number int) string {
	return cmp.Or(unix.SignalName(syscall.Signal(number)), syscall.Signal(number).String())
}

// Usage samples the running tree.
func (h *Host) Usage() (total Usage) {
	for _, pid := range descendants(h.keeper.Process.Pid) {
		usage := usageOf(pid)
		total.CPU += usage.CPU
		total.Memory += usage.Memory
	}
	return total
}

// Kill ends the tree, and the keeper after it.
func (h *Host) Kill() {
	h.killed.Do(func() {
		_, _ = h.lifeline.Write([]byte{0}) // fails only if the keeper is gone already
		closeAll(h.lifeline, h.requests)
	})
}

// Close kills the tree and waits until it is gone.
func (h *Host) Close() {
	h.Kill()
	_ = h.keeper.Wait()
	h.replies.Close()
}
