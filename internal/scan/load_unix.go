//go:build unix

package scan

import (
	"io"
	"os"
	"syscall"
)

// mapFile maps a large file into memory, which is cheaper than copying it. It returns nil where
// that does not pay or work.
func mapFile(file *os.File, size int) (data []byte, release func()) {
	const worthMapping = 128 << 10
	if size < worthMapping {
		return nil, nil
	}
	if offset, err := file.Seek(0, io.SeekCurrent); err != nil || offset != 0 {
		return nil, nil
	}
	data, err := syscall.Mmap(int(file.Fd()), 0, size, syscall.PROT_READ, syscall.MAP_PRIVATE)
	if err != nil {
		return nil, nil
	}
	return data, func() { _ = syscall.Munmap(data) }
}
