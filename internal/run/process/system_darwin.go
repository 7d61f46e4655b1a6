package process

import (
	"os"
	"sync"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

func executable() (string, error) { return os.Executable() }

// adoptOrphans does nothing: macOS hands every orphan to launchd.
func adoptOrphans() {}

func childAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

func childLister() func(pid int) []int {
	children := map[int][]int{}
	processes, _ := unix.SysctlKinfoProcSlice("kern.proc.uid", os.Getuid())
	for i := range processes {
		if pid, parent := int(processes[i].Proc.P_pid), int(processes[i].Eproc.Ppid); pid != parent {
			children[parent] = append(children[parent], pid)
		}
	}
	return func(pid int) []int { return children[pid] }
}

// taskInfo is struct proc_taskinfo of <sys/proc_info.h>. Its times are in Mach ticks.
type taskInfo struct {
	virtual, resident, user, system uint64
	_                               [64]byte
}

var ticksPerSecond = sync.OnceValue(func() float64 {
	if frequency, err := unix.SysctlUint64("hw.tbfrequency"); err == nil && frequency > 0 {
		return float64(frequency)
	}
	return 1e9
})

// usageOf is proc_pidinfo, which has no wrapper without cgo. Should it fail, the wall limit still
// stops the program and the figures at its exit still judge it.
func usageOf(pid int) Usage {
	const callPidInfo, flavourTaskInfo = 2, 4
	var info taskInfo
	_, _, failure := syscall.Syscall6(syscall.SYS_PROC_INFO, callPidInfo, uintptr(pid), flavourTaskInfo, 0,
		uintptr(unsafe.Pointer(&info)), unsafe.Sizeof(info))
	if failure != 0 {
		return Usage{}
	}
	seconds := float64(info.user+info.system) / ticksPerSecond()
	return Usage{CPU: time.Duration(seconds * float64(time.Second)), Memory: int64(info.resident)}
}

func memoryFile(string) (path string, owner *os.File) { return "", nil }
