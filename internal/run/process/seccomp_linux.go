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

// onlyIf skips the rules, which must end in an answer, unless what was last loaded has the value.
func (f *filter) onlyIf(value uint32, rules filter) {
	*f = append(*f, unix.SockFilter{Code: unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, K: value, Jf: uint8(len(rules))})
	*f = append(*f, rules...)
}

// An abi is one numbering of the system calls.
type abi struct {
	architecture uint32
	socket       uint32
	lacking      []uint32 // keys, and other ways to open a socket
	attributes   []uint32
}

// abis are those that a program on this machine may use.
func abis() []abi {
	native := abi{
		socket:  unix.SYS_SOCKET,
		lacking: []uint32{unix.SYS_IO_URING_SETUP, unix.SYS_KEYCTL, unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY},
		attributes: []uint32{
			unix.SYS_FCHMOD, unix.SYS_FCHMODAT, unix.SYS_FCHMODAT2, unix.SYS_FCHOWN, unix.SYS_FCHOWNAT, unix.SYS_UTIMENSAT,
			unix.SYS_SETXATTR, unix.SYS_LSETXATTR, unix.SYS_FSETXATTR, unix.SYS_SETXATTRAT,
			unix.SYS_REMOVEXATTR, unix.SYS_LREMOVEXATTR, unix.SYS_FREMOVEXATTR, unix.SYS_REMOVEXATTRAT,
		},
	}
	switch runtime.GOARCH {
	case "amd64":
		const chmod, chown, lchown, utime, utimes, futimesat = 90, 92, 94, 132, 235, 261 // arm64 has none of these
		native.architecture = unix.AUDIT_ARCH_X86_64
		native.attributes = append(native.attributes, chmod, chown, lchown, utime, utimes, futimesat)
		return []abi{native, {
			architecture: unix.AUDIT_ARCH_I386, // for a compiler that builds with -m32
			socket:       359,
			lacking:      []uint32{102, 425, 286, 287, 288}, // socketcall, io_uring_setup and the keys
			attributes: []uint32{
				15, 94, 306, 452, // chmod and its kin
				16, 95, 182, 198, 207, 212, 298, // chown
				30, 271, 299, 320, 412, // utime
				226, 227, 228, 463, 235, 236, 237, 466, // setxattr and removexattr
			},
		}}
	case "arm64":
		native.architecture = unix.AUDIT_ARCH_AARCH64
		return []abi{native}
	}
	return nil
}

// rules answer every call that is made under the ABI.
func (a abi) rules(unixSockets, attributes bool) (f filter) {
	const x32 = 1 << 30 // the same calls under other numbers
	f.load(callNumber)
	f = append(f, unix.SockFilter{Code: unix.BPF_JMP | unix.BPF_JGE | unix.BPF_K, K: x32, Jf: 1})
	f.answer(lack)
	f.answerIf(lack, a.lacking...)
	if !attributes {
		f.answerIf(ignore, a.attributes...)
	}
	var socket filter
	if unixSockets {
		socket.load(callArgument)
		socket.answerIf(allow, unix.AF_UNIX)
	}
	socket.answer(refuse)
	f.onlyIf(a.socket, socket)
	f.answer(allow)
	return f
}

// filterCalls filters this thread. Unix sockets are safe only where Landlock keeps them in the sandbox.
func filterCalls(unixSockets, attributes bool) error {
	known := abis()
	if known == nil {
		return nil // the probe will find the network open
	}
	var f filter
	f.load(callArchitecture)
	for _, a := range known {
		f.onlyIf(a.architecture, a.rules(unixSockets, attributes))
	}
	f.answer(lack)

	program := unix.SockFprog{Len: uint16(len(f)), Filter: &f[0]}
	// Without the flag, older kernels slow a filtered program down.
	if _, _, failure := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, unix.SECCOMP_FILTER_FLAG_SPEC_ALLOW,
		uintptr(unsafe.Pointer(&program))); failure != 0 {
		return failure
	}
	return nil
}
