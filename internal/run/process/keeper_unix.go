//go:build unix

package process

import (
	"bufio"
	"errors"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"syscall"
	"time"
)

// A keeper is a second copy of this executable that stands between sangeo and a program. It can
// take on limits and a sandbox for children to inherit; it stays small, which matters
// because a child's peak memory starts from its parent's; and it outlives a killed sangeo for
// long enough to clear up.
const keeperName, keeperVariable = "sangeo-keeper", "SANGEO_KEEPER"

// The keeper's descriptors: three for the program's streams, three pipes, and perhaps three shared streams.
const (
	firstStreamFD = 3
	requestFD     = 6
	replyFD       = 7
	lifelineFD    = 8 // a byte means "stop"; its bare end means that sangeo died
	firstSharedFD = 9
)

// maxFileSize ends a flood even while sangeo is suspended and cannot see it.
const maxFileSize = 2 << 30

// The role is taken here so that every executable that links this package, tests too, can keep.
func init() {
	if os.Getenv(keeperVariable) != "" {
		new(keeper).serve(readArguments(os.Args))
		syscall.Exit(0)
	}
}

type keeper struct {
	files []uintptr // for each tree
	unfit error     // why the sandbox could not be entered; then nothing is started

	mu       sync.Mutex
	leader   int // of the running process group, or 0
	stopping bool
}

func (k *keeper) serve(litter string, sandbox *Sandbox, shares bool) {
	k.files = []uintptr{firstStreamFD, firstStreamFD + 1, firstStreamFD + 2}
	if shares {
		k.files = append(k.files, firstSharedFD, firstSharedFD+1, firstSharedFD+2)
	}
	for _, fd := range append(k.files, requestFD, replyFD, lifelineFD) {
		syscall.CloseOnExec(int(fd))
	}
	debug.SetGCPercent(10)
	adoptOrphans()
	setLimit(syscall.RLIMIT_CORE, 0)
	setLimit(syscall.RLIMIT_FSIZE, maxFileSize)
	idle, done := make(chan struct{}), make(chan struct{})
	go func() { // on another thread, which on Linux is outside the sandbox
		defer close(done)
		abandoned := k.stopWhenTold()
		if <-idle; abandoned && litter != "" {
			os.RemoveAll(litter)
		}
	}()
	if sandbox != nil {
		k.unfit = sandbox.enter()
	}
	k.runRequests()
	for fd := firstStreamFD; fd < requestFD; fd++ {
		syscall.Close(fd)
	}
	close(idle)
	<-done
}

func (k *keeper) runRequests() {
	requests, replies := bufio.NewReader(os.NewFile(requestFD, "requests")), os.NewFile(replyFD, "replies")
	defer replies.Close()
	var spec Spec
	for !spec.Last {
		changed, err := readSpec(requests, &spec)
		if err != nil {
			return
		}
		if changed && spec.Stack > 0 {
			setLimit(syscall.RLIMIT_STACK, uint64(spec.Stack))
		}
		if _, err := replies.Write(k.run(&spec).encode()); err != nil {
			return
		}
	}
}

func (k *keeper) stopWhenTold() (abandoned bool) {
	told, _ := os.NewFile(lifelineFD, "lifeline").Read(make([]byte, 1))
	k.mu.Lock()
	defer k.mu.Unlock()
	k.stopping = true
	if k.leader != 0 {
		killAll(append(descendants(os.Getpid()), k.leader, -k.leader))
	}
	return told == 0
}

func (k *keeper) run(spec *Spec) (result reply) {
	pid, err := k.start(spec)
	if err != nil {
		result.startError = syscall.EINVAL
		errors.As(err, &result.startError)
		return result
	}
	var usage syscall.Rusage
	for {
		if _, err := syscall.Wait4(pid, &result.status, 0, &usage); !errors.Is(err, syscall.EINTR) {
			break
		}
	}
	k.sweep()
	result.CPU = time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	result.Memory = int64(usage.Maxrss) //nolint:unconvert // 32 bits on some systems
	if runtime.GOOS != "darwin" {
		result.Memory <<= 10
	}
	return result
}

func (k *keeper) start(spec *Spec) (pid int, err error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.stopping {
		return 0, syscall.ECANCELED
	}
	if k.unfit != nil {
		return 0, k.unfit
	}
	files := slices.Clone(k.files)
	if spec.Merge {
		files[2] = files[1]
	}
	k.leader, err = syscall.ForkExec(spec.Argv[0], spec.Argv,
		&syscall.ProcAttr{Dir: spec.Dir, Env: spec.Env, Files: files, Sys: childAttributes()})
	return k.leader, err
}

// sweep kills what the program left behind: its group, and any orphans that came to the keeper.
func (k *keeper) sweep() {
	k.mu.Lock()
	defer k.mu.Unlock()
	killAll([]int{-k.leader})
	k.leader = 0
	for patience := 2000; patience > 0; {
		pid, err := syscall.Wait4(-1, nil, syscall.WNOHANG, nil)
		if errors.Is(err, syscall.ECHILD) {
			return
		}
		if pid <= 0 {
			killAll(descendants(os.Getpid()))
			time.Sleep(time.Millisecond)
			patience--
		}
	}
}

func killAll(pids []int) {
	for _, pid := range pids {
		_ = syscall.Kill(pid, syscall.SIGKILL) // it may have ended already
	}
}

// setLimit comes as near to the value as the hard limit allows.
func setLimit(resource int, value uint64) {
	var limit syscall.Rlimit
	if syscall.Getrlimit(resource, &limit) == nil {
		limit.Cur = min(value, limit.Max)
		_ = syscall.Setrlimit(resource, &limit)
	}
}
