//go:build unix

package process

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"io"
	"strings"
	"syscall"
	"time"
)

// arguments are a keeper's command line.
func (s Setup) arguments() []string {
	sandbox := cmp.Or(s.Sandbox, new(Sandbox))
	return append([]string{keeperName, fmt.Sprint(s.Shared != nil, s.Sandbox != nil, sandbox.Builds), s.Litter}, sandbox.Writable...)
}

func readArguments(argv []string) (litter string, sandbox *Sandbox, shares bool) {
	var confined, builds bool
	_, _ = fmt.Sscan(argv[1], &shares, &confined, &builds)
	if confined {
		sandbox = &Sandbox{Writable: argv[3:], Builds: builds}
	}
	return argv[2], sandbox, shares
}

// A request is a length and that many bytes of NUL-separated strings, which unlike JSON carry any
// path. An empty request repeats the last one.
func encodeSpec(spec *Spec) []byte {
	head := fmt.Sprintln(spec.Stack, spec.Merge, spec.Last, len(spec.Argv))
	fields := append(append([]string{head, spec.Dir}, spec.Argv...), spec.Env...)
	body := strings.Join(fields, "\x00")
	return append(binary.LittleEndian.AppendUint32(nil, uint32(len(body))), body...)
}

func readSpec(requests io.Reader, spec *Spec) (changed bool, err error) {
	var size uint32
	if err := binary.Read(requests, binary.LittleEndian, &size); err != nil || size == 0 {
		return false, err
	}
	body := make([]byte, size)
	if _, err := io.ReadFull(requests, body); err != nil {
		return false, err
	}
	fields := strings.Split(string(body), "\x00")
	var arguments int
	if _, err := fmt.Sscan(fields[0], &spec.Stack, &spec.Merge, &spec.Last, &arguments); err != nil {
		return false, err
	}
	spec.Dir, spec.Argv, spec.Env = fields[1], fields[2:2+arguments], fields[2+arguments:]
	return true, nil
}

type reply struct {
	Usage
	status     syscall.WaitStatus
	startError syscall.Errno
}

func (r reply) encode() []byte {
	var encoded []byte
	for _, field := range [...]uint64{uint64(r.CPU), uint64(r.Memory), uint64(r.status), uint64(r.startError)} {
		encoded = binary.LittleEndian.AppendUint64(encoded, field)
	}
	return encoded
}

func readReply(replies io.Reader) (reply, error) {
	fields := make([]int64, 4)
	err := binary.Read(replies, binary.LittleEndian, fields)
	return reply{Usage{time.Duration(fields[0]), fields[1]}, syscall.WaitStatus(fields[2]), syscall.Errno(fields[3])}, err
}
