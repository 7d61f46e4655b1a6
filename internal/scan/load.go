package scan

import (
	"bytes"
	"io"
	"os"
)

// MaxBytes is the size of the largest input.
const MaxBytes = 256 << 20

// Load returns the rest of a stream, and a function to call when its bytes are no longer needed.
func Load(source io.Reader) (data []byte, release func(), err error) {
	size := 0
	if file, isFile := source.(*os.File); isFile {
		info, err := file.Stat()
		switch {
		case err != nil: // a stream that cannot be measured may still be read
		case info.IsDir():
			return nil, nil, msgFolder.With("path", file.Name())
		case info.Size() > MaxBytes:
			return nil, nil, msgTooLarge.With("limit", MaxBytes>>20)
		case info.Mode().IsRegular():
			size = int(info.Size())
			if data, release := mapFile(file, size); data != nil {
				return data, release, nil
			}
		}
	}
	if data, err = readStream(io.LimitReader(source, MaxBytes+1), size); err != nil {
		return nil, nil, err
	}
	if len(data) > MaxBytes {
		return nil, nil, msgTooLarge.With("limit", MaxBytes>>20)
	}
	return data, func() {}, nil
}

func readStream(source io.Reader, size int) ([]byte, error) {
	if size == 0 {
		return io.ReadAll(source)
	}
	buffer := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err := buffer.ReadFrom(source)
	return buffer.Bytes(), err
}
