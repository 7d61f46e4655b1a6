package process

import (
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A seccomp filter closes what Landlock leaves open: every kind of socket, on every version, and
// the modes, owners and times of files.

// Offsets in struct seccomp_data, on a little-endian machine.
const (
	callNumber       = 0
	callArchitecture = 4
	callArgument     = 16
)

const (
	allow  = unix.SECCOMP_RET_ALLOW
	refuse = unix.SECCOMP_RET_ERRNO | uint32(unix.EACCES)
	lack   = unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)
	ignore = unix.SECCOMP_RET_ERRNO // succeeds and does nothing, so that copying a file still works
)

type filter []unix.SockFilter

func (f *filter) load(offset uint32) {
	*f = append(*f, unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset})
}

func (f *filter) answer(action uint32) {
	*f = append(*f, unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: action})
}

// answerIf answers for any of the values, in what was last loaded.
func (f *filter) answerIf(action uint32, values ...uint32) {
	for _, value := range values {
		*f = append(*f, unix.SockFilter{Code: unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, K: value, Jf: 1})
		f.answer(action)
	}
}

// answerUnless answers if what was last loaded fails a comparison with the value.
func (f *filter) answerUnless(action uint32, comparison uint16, value uint32) {
	*f = append(*f, unix.SockFilter{Code: unix.BPF_JMP | comparison | unix.BPF_K, K: value, Jt: 1})
	f.answer(action)
}

// filterCalls filters this thread. Unix sockets are safe only where Landlock keeps them in the sandbox.
func filterCalls(unixSockets, attributes bool) error {
	attributeCalls := []uint32{
		unix.SYS_FCHMOD, unix.SYS_FCHMODAT, unix.SYS_FCHMODAT2, unix.SYS_FCHOWN, unix.SYS_FCHOWNAT, unix.SYS_UTIMENSAT,
		unix.SYS_SETXATTR, unix.SYS_LSETXATTR, unix.SYS_FSETXATTR, unix.SYS_SETXATTRAT,
		unix.SYS_REMOVEXATTR, unix.SYS_LREMOVEXATTR, unix.SYS_FREMOVEXATTR, unix.SYS_REMOVEXATTRAT,
	}
	var architecture uint32
	switch runtime.GOARCH {
	case "amd64":
		const chmod, chown, lchown, utime, utimes, futimesat = 90, 92, 94, 132, 235, 261 // arm64 has none of these
		architecture, attributeCalls = unix.AUDIT_ARCH_X86_64, append(attributeCalls, chmod, chown, lchown, utime, utimes, futimesat)
	case "arm64":
		architecture = unix.AUDIT_ARCH_AARCH64
	default:
		return nil // the probe will find the network open
	}
	const x32 = 1 << 30 // the same calls under other numbers
	var f filter
	f.load(callArchitecture)
	f.answerUnless(lack, unix.BPF_JEQ, architecture)
	f.load(callNumber)
	f = append(f, unix.SockFilter{Code: unix.BPF_JMP | unix.BPF_JGE | unix.BPF_K, K: x32, Jf: 1})
	f.answer(lack)
	f.answerIf(lack, unix.SYS_IO_URING_SETUP, unix.SYS_KEYCTL, unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY) // a ring can open sockets
	if !attributes {
		f.answerIf(ignore, attributeCalls...)
	}
	f.answerUnless(allow, unix.BPF_JEQ, unix.SYS_SOCKET)
	if unixSockets {
		f.load(callArgument)
		f.answerIf(allow, unix.AF_UNIX)
	}
	f.answer(refuse)

	program := unix.SockFprog{Len: uint16(len(f)), Filter: &f[0]}
	// Without the flag, older kernels slow a filtered program down.
	if _, _, failure := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, unix.SECCOMP_FILTER_FLAG_SPEC_ALLOW,
		uintptr(unsafe.Pointer(&program))); failure != 0 {
		return failure
	}
	return nil
}
