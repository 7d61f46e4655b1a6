//go:build unix

package process

import (
	"cmp"
	"io/fs"
	"os"
	"os/exec"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// A Host runs process trees through a keeper.
type Host struct {
	keeper                      *exec.Cmd
	requests, replies, lifeline *os.File
	spec                        *Spec
	killed                      sync.Once
	tree                        atomic.Pointer[listing]
}

type listing struct {
	pids []int
	at   time.Time
}

// NewHost starts a keeper. The caller keeps ownership of the streams.
func NewHost(stdio Stdio, setup Setup) (*Host, error) {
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
	files, argv := append(stdio[:], readers[0], writers[1], readers[2]), setup.arguments()
	if setup.Shared != nil {
		files = append(files, setup.Shared.Child[:]...)
	}
	if setup.Sandbox != nil {
		self, argv = setup.Sandbox.around(self, argv)
	}
	host := &Host{requests: writers[0], replies: readers[1], lifeline: writers[2], keeper: &exec.Cmd{
		Path:        self,
		Args:        argv,
		Env:         []string{keeperVariable + "=1", "GOMAXPROCS=1"},
		ExtraFiles:  files,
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
	h.tree.Store(nil)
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
	const fresh = 60 * time.Millisecond // listing a JVM's threads at every sample would take a tenth of a core
	tree := h.tree.Load()
	if tree == nil || len(tree.pids) == 0 || time.Since(tree.at) > fresh {
		tree = &listing{descendants(h.keeper.Process.Pid), time.Now()}
		h.tree.Store(tree)
	}
	for _, pid := range tree.pids {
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
