package terminal

import (
	"io"
	"os"

	"golang.org/x/term"
)

// WaitForKey returns when any key is pressed, or the stream ends.
func WaitForKey(stream io.Reader) {
	if file, ok := stream.(*os.File); ok {
		if before, err := term.MakeRaw(int(file.Fd())); err == nil {
			defer func() { _ = term.Restore(int(file.Fd()), before) }()
		}
	}
	_, _ = stream.Read(make([]byte, 1))
}
