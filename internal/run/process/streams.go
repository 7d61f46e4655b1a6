package process

import (
	"io"
	"os"
	"path/filepath"
	"strconv"
)

const (
	// StderrTail is how much of the end of standard error is kept.
	StderrTail = 128 << 10
	// stderrSpill is the size at which a running program's standard error is cut to its tail.
	stderrSpill = 8 << 20
)

// Streams are a program's standard streams, as files that serve run after run. Unlike pipes they
// block nobody, need no goroutines, and can be sized and mapped as on a judge.
type Streams struct {
	Child Stdio     // the program's ends
	Paths [3]string // by which a process can open the files itself, if its host shares them

	own     Stdio
	spilled []byte
}

// NewStreams makes the files: in memory where the OS can, else in the folder.
func NewStreams(folder string) (*Streams, error) {
	s := new(Streams)
	for i, name := range [...]string{"stdin", "stdout", "stderr"} {
		access := os.O_WRONLY | os.O_APPEND
		if i == 0 {
			access = os.O_RDONLY
		}
		if err := s.create(i, filepath.Join(folder, name), access); err != nil {
			s.Close()
			return nil, err
		}
	}
	return s, nil
}

func (s *Streams) create(i int, path string, access int) (err error) {
	if again, file := memoryFile(filepath.Base(path)); file != nil {
		if s.Child[i], err = os.OpenFile(again, access, 0); err == nil {
			s.own[i], s.Paths[i] = file, descriptorPath(len(Stdio{})+i) // a confined tree cannot see our descriptors
			return nil
		}
		file.Close()
	}
	s.Paths[i] = path
	if s.own[i], err = os.Create(path); err != nil {
		return err
	}
	s.Child[i], err = os.OpenFile(path, access, 0)
	return err
}

// Reset sets the input and empties the outputs.
func (s *Streams) Reset(input []byte) error {
	s.spilled = nil
	if _, err := s.own[0].WriteAt(input, 0); err != nil {
		return err
	}
	for i, size := range [...]int64{int64(len(input)), 0, 0} {
		if sizeOf(s.own[i]) > size {
			if err := s.own[i].Truncate(size); err != nil {
				return err
			}
		}
	}
	_, err := s.Child[0].Seek(0, io.SeekStart)
	return err
}

// OutputSize is how many bytes have been written to standard output.
func (s *Streams) OutputSize() int64 { return sizeOf(s.own[1]) }

// Stdout returns the start of standard output, and whether there was more.
func (s *Streams) Stdout(limit int64) (output []byte, more bool) {
	size := s.OutputSize()
	return readRange(s.own[1], 0, min(size, limit)), size > limit
}

// Stderr returns the tail of standard error.
func (s *Streams) Stderr() []byte {
	size := sizeOf(s.own[2])
	tail := append(s.spilled, readRange(s.own[2], max(0, size-StderrTail), size)...)
	return tail[max(0, len(tail)-StderrTail):]
}

// trim keeps a chatty standard error from filling the disk or the memory.
func (s *Streams) trim() {
	if sizeOf(s.own[2]) > stderrSpill {
		s.spilled = s.Stderr()
		_ = s.own[2].Truncate(0)
	}
}

// Close closes the files.
func (s *Streams) Close() { closeAll(append(s.own[:], s.Child[:]...)...) }

func descriptorPath(fd int) string { return "/proc/self/fd/" + strconv.Itoa(fd) }

func sizeOf(file *os.File) int64 {
	size, _ := file.Seek(0, io.SeekEnd)
	return size
}

func readRange(file *os.File, from, to int64) []byte {
	if from >= to {
		return nil
	}
	data := make([]byte, to-from)
	n, _ := file.ReadAt(data, from)
	return data[:n]
}
