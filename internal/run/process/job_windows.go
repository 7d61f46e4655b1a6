package process

import (
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Calls that x/sys does not wrap. They are looked up when first used.
var (
	resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")
	getMemoryInfo = windows.NewLazySystemDLL("kernel32.dll").NewProc("K32GetProcessMemoryInfo")
)

const timeUnit = 100 * time.Nanosecond

type job windows.Handle

func newJob() (job, error) {
	handle, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	// The second flag keeps a crash from opening a dialogue and waiting.
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
		windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	if _, err := windows.SetInformationJobObject(handle, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits))); err != nil {
		_ = windows.CloseHandle(handle)
		return 0, err
	}
	return job(handle), nil
}

// adopt puts a suspended process into the job and lets it run.
func (j job) adopt(pid int) (windows.Handle, error) {
	const access = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME |
		windows.PROCESS_QUERY_INFORMATION | windows.PROCESS_VM_READ
	process, err := windows.OpenProcess(access, false, uint32(pid))
	if err != nil {
		return 0, err
	}
	if err = windows.AssignProcessToJobObject(windows.Handle(j), process); err == nil {
		status, _, _ := resumeProcess.Call(uintptr(process))
		if status == 0 {
			return process, nil
		}
		err = windows.NTStatus(status)
	}
	_ = windows.CloseHandle(process)
	return 0, err
}

func (j job) kill() { _ = windows.TerminateJobObject(windows.Handle(j), 1) }

// empty kills the job's processes and waits for them, since their files stay locked until then.
func (j job) empty() {
	for patience := 2000; patience > 0 && j.accounts().active > 0; patience-- {
		j.kill()
		time.Sleep(time.Millisecond)
	}
}

// accounting is JOBOBJECT_BASIC_ACCOUNTING_INFORMATION.
type accounting struct {
	user, kernel, _, _ int64
	_, _, active, _    uint32
}

func (a accounting) cpu() time.Duration { return time.Duration(a.user+a.kernel) * timeUnit }

func (j job) accounts() (info accounting) {
	_ = windows.QueryInformationJobObject(windows.Handle(j), windows.JobObjectBasicAccountingInformation,
		uintptr(unsafe.Pointer(&info)), uint32(unsafe.Sizeof(info)), nil)
	return info
}

// living sums the running processes. It takes the working set, not committed memory, so that a
// large array counts only where it is touched, as on the judges' Linux.
func (j job) living() (total Usage) {
	var list struct {
		_, count uint32
		pids     [64]uintptr
	}
	_ = windows.QueryInformationJobObject(windows.Handle(j), windows.JobObjectBasicProcessIdList,
		uintptr(unsafe.Pointer(&list)), uint32(unsafe.Sizeof(list)), nil)
	for _, pid := range list.pids[:min(int(list.count), len(list.pids))] {
		process, err := windows.OpenProcess(windows.PROCESS_QUERY_INFORMATION|windows.PROCESS_VM_READ, false, uint32(pid))
		if err != nil {
			continue
		}
		var created, exited, kernel, user windows.Filetime
		if windows.GetProcessTimes(process, &created, &exited, &kernel, &user) == nil {
			total.CPU += duration(kernel) + duration(user)
		}
		total.Memory += int64(memoryOf(process).workingSet)
		_ = windows.CloseHandle(process)
	}
	return total
}

func duration(span windows.Filetime) time.Duration {
	return time.Duration(int64(span.HighDateTime)<<32|int64(span.LowDateTime)) * timeUnit
}

// memoryCounters is PROCESS_MEMORY_COUNTERS.
type memoryCounters struct {
	size, _                    uint32
	peakWorkingSet, workingSet uintptr
	_                          [6]uintptr
}

func memoryOf(process windows.Handle) (counters memoryCounters) {
	counters.size = uint32(unsafe.Sizeof(counters))
	_, _, _ = getMemoryInfo.Call(uintptr(process), uintptr(unsafe.Pointer(&counters)), uintptr(counters.size))
	return counters
}
