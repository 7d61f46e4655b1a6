package process

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// executable stays valid even if the file is replaced while sangeo runs.
func executable() (string, error) { return "/proc/self/exe", nil }

// adoptOrphans makes processes that leave their group or lose their parent come to the keeper.
func adoptOrphans() { _ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) }

func childAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

var kernelListsChildren = sync.OnceValue(func() bool {
	_, err := os.Stat("/proc/thread-self/children")
	return err == nil
})

func childLister() func(pid int) []int {
	if kernelListsChildren() {
		return listedChildren
	}
	children := map[int][]int{}
	for _, pid := range numberedEntries("/proc") {
		parent := int(statOf(pid)[statParent])
		children[parent] = append(children[parent], pid)
	}
	return func(pid int) []int { return children[pid] }
}

func listedChildren(pid int) (children []int) {
	for _, thread := range numberedEntries(fmt.Sprintf("/proc/%d/task", pid)) {
		list, _ := os.ReadFile(fmt.Sprintf("/proc/%d/task/%d/children", pid, thread))
		children = append(children, numbers(strings.Fields(string(list)))...)
	}
	return children
}

func numberedEntries(path string) []int {
	folder, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer folder.Close()
	names, _ := folder.Readdirnames(0)
	return numbers(names)
}

func numbers(words []string) (found []int) {
	for _, word := range words {
		if number, err := strconv.Atoi(word); err == nil {
			found = append(found, number)
		}
	}
	return found
}

// Fields of /proc/PID/stat, counted from the one after the command's name.
const (
	statParent   = 1
	statTimes    = 11 // four of them: user and system, its own and its dead children's
	statResident = 21
	clockTick    = 10 * time.Millisecond
)

// statOf is all zeros for a process that has gone.
func statOf(pid int) (stat [statResident + 1]int64) {
	line, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	fields := strings.Fields(string(line[bytes.LastIndexByte(line, ')')+1:]))
	for i := range min(len(fields), len(stat)) {
		stat[i], _ = strconv.ParseInt(fields[i], 10, 64)
	}
	return stat
}

func usageOf(pid int) Usage {
	stat := statOf(pid)
	usage := Usage{Memory: stat[statResident] * int64(os.Getpagesize())}
	for _, ticks := range stat[statTimes : statTimes+4] {
		usage.CPU += time.Duration(ticks) * clockTick
	}
	return usage
}

// memoryFile makes a file that never touches the disk, and a path by which this process can open it again.
func memoryFile(name string) (path string, owner *os.File) {
	fd, err := unix.MemfdCreate(name, unix.MFD_CLOEXEC)
	if err != nil {
		return "", nil
	}
	return descriptorPath(fd), os.NewFile(uintptr(fd), name)
}
