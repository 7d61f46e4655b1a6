package process

import (
	"os"
	"runtime"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/windows"
)

// A Host runs process trees in a kill-on-close Job Object, so they end even if sangeo is killed.
type Host struct {
	stdio   Stdio
	job     job
	sandbox *Sandbox
	token   windows.Token // 0 for sangeo's own

	mu      sync.Mutex
	process *os.Process // nil between trees
	handle  windows.Handle
	before  time.Duration // the job's CPU time before this tree
	began   time.Time
	peak    int64
}

// NewHost makes a job. The caller keeps ownership of the streams.
func NewHost(stdio Stdio, setup Setup) (*Host, error) {
	token, err := setup.Sandbox.open()
	if err != nil {
		return nil, err
	}
	job, err := newJob()
	if err != nil {
		return nil, err
	}
	return &Host{stdio: stdio, job: job, sandbox: setup.Sandbox, token: token}, nil
}

// Start starts a tree. It begins suspended, so that no child can be born outside the job.
func (h *Host) Start(spec *Spec) error {
	files := h.stdio
	if spec.Merge {
		files[2] = files[1]
	}
	process, err := os.StartProcess(spec.Argv[0], spec.Argv, &os.ProcAttr{
		Dir: spec.Dir, Env: spec.Env, Files: files[:],
		Sys: &syscall.SysProcAttr{Token: syscall.Token(h.token), CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP},
	})
	if err != nil {
		return cannotStart.With("cause", err)
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.before, h.began, h.peak = h.job.accounts().cpu(), time.Now(), 0
	if h.handle, err = h.job.adopt(process.Pid); err != nil {
		_ = process.Kill()
		_, _ = process.Wait()
		return cannotStart.With("cause", err)
	}
	h.process = process
	return nil
}

// Wait returns when the whole tree is gone.
func (h *Host) Wait() (Exit, error) {
	state, err := h.process.Wait()
	h.mu.Lock()
	defer h.mu.Unlock()
	usage := h.usage()
	usage.Memory = max(h.peak, int64(memoryOf(h.handle).peakWorkingSet))
	h.job.empty()
	_ = windows.CloseHandle(h.handle)
	h.process = nil
	if err != nil {
		return Exit{}, err
	}
	usage.CPU = h.possible(max(usage.CPU, state.UserTime()+state.SystemTime()))
	return Exit{Usage: usage, Code: state.ExitCode(), Fault: exceptionName(uint32(state.ExitCode()))}, nil
}

// Usage samples the running tree.
func (h *Host) Usage() Usage {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.usage()
}

func (h *Host) usage() Usage {
	usage := h.job.living()
	usage.CPU = h.possible(max(usage.CPU, h.job.accounts().cpu()-h.before))
	h.peak = max(h.peak, usage.Memory)
	return usage
}

// possible caps CPU time at what the cores could have done. Windows counts in ticks of 16 ms, and
// Wine 8 answers with the asking process's own time.
func (h *Host) possible(cpu time.Duration) time.Duration {
	return min(cpu, time.Since(h.began)*time.Duration(runtime.NumCPU()))
}

// Kill ends the tree.
func (h *Host) Kill() { h.job.kill() }

// Close kills the tree and waits until it is gone.
func (h *Host) Close() {
	h.Kill()
	if h.process != nil {
		_, _ = h.Wait()
	}
	_ = windows.CloseHandle(windows.Handle(h.job))
	h.sandbox.close()
}

// SignalName is the Fault for a signal's number.
func SignalName(number int) string { return syscall.Signal(number).String() }

func exceptionName(code uint32) string {
	switch windows.NTStatus(code) {
	case windows.STATUS_ACCESS_VIOLATION:
		return "ACCESS_VIOLATION"
	case windows.STATUS_STACK_OVERFLOW:
		return "STACK_OVERFLOW"
	case windows.STATUS_INTEGER_DIVIDE_BY_ZERO:
		return "INTEGER_DIVIDE_BY_ZERO"
	case windows.STATUS_ILLEGAL_INSTRUCTION:
		return "ILLEGAL_INSTRUCTION"
	case windows.STATUS_HEAP_CORRUPTION:
		return "HEAP_CORRUPTION"
	case windows.STATUS_STACK_BUFFER_OVERRUN:
		return "FAST_FAIL" // abort() ends this way too
	case windows.STATUS_DLL_NOT_FOUND:
		return MissingLibrary
	}
	return ""
}

func executable() (string, error) { return os.Executable() }

func memoryFile(string) (path string, owner *os.File) { return "", nil }
