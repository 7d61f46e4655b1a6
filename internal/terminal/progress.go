package terminal

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"
)

const (
	quietStart  = 200 * time.Millisecond // quick jobs show nothing
	redrawEvery = 80 * time.Millisecond
)

// Progress is a status line that rewrites itself. It writes to terminals only, and is safe for
// concurrent use.
type Progress struct {
	mutex  sync.Mutex
	stream io.Writer
	screen Screen
	due    time.Time
	drawn  int
}

// NewProgress starts a status line on a stream.
func NewProgress(stream io.Writer) *Progress {
	return &Progress{stream: stream, screen: Detect(stream), due: time.Now().Add(quietStart)}
}

// Show replaces the line. It calls status only when a redraw is due.
func (p *Progress) Show(status func() string) {
	if !p.screen.IsTerminal {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if now := time.Now(); now.After(p.due) {
		line := Wrap(status(), p.screen.TextColumns())[0]
		fmt.Fprint(p.stream, "\r"+Pad(line, p.drawn))
		p.drawn, p.due = Width(line), now.Add(redrawEvery)
	}
}

// Clear erases the line.
func (p *Progress) Clear() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.drawn > 0 {
		fmt.Fprint(p.stream, "\r"+strings.Repeat(" ", p.drawn)+"\r")
		p.drawn = 0
	}
}
