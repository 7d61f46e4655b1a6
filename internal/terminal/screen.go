package terminal

import (
	"io"
	"os"

	"golang.org/x/term"
)

// A Screen describes where output goes. The zero value is a pipe or a file.
type Screen struct {
	IsTerminal bool
	Colour     bool
	Columns    int // 0 if unknown
}

// Detect describes a stream, and readies a Windows console for colour.
func Detect(stream io.Writer) Screen {
	file, ok := stream.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return Screen{}
	}
	columns, _, _ := term.GetSize(int(file.Fd()))
	colour := os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && enableColour(file)
	return Screen{IsTerminal: true, Colour: colour, Columns: columns}
}

// IsKeyboard reports whether a stream is typed into.
func IsKeyboard(stream io.Reader) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// TextColumns is the width at which to wrap prose.
func (s Screen) TextColumns() int {
	const comfortable = 96
	if s.Columns < 20 {
		return comfortable
	}
	return min(s.Columns-1, comfortable)
}

// A Style is the parameters of an ANSI colour code.
type Style string

// The styles of reports.
const (
	Bold    Style = "1"
	Dim     Style = "2"
	Bad     Style = "1;31"
	Good    Style = "1;32"
	Caution Style = "33"
	Accent  Style = "36"

	Yellow  Style = "1;33"
	Blue    Style = "1;94"
	Magenta Style = "1;35"
	Cyan    Style = "1;36"
	Orange  Style = "1;38;5;208"
)

// Paint styles text, if the screen shows colour.
func (s Screen) Paint(style Style, content string) string {
	if !s.Colour || content == "" {
		return content
	}
	return "\x1b[" + string(style) + "m" + content + "\x1b[0m"
}
