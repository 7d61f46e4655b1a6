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
	held   int // counts the lines, so that a held one is not drawn after a later one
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
	if time.Now().After(p.due) {
		p.draw(status())
	}
}

// Hold is Show for a status that will not be repeated: it is drawn as soon as a redraw is due.
func (p *Progress) Hold(status string) {
	if !p.screen.IsTerminal {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.held++
	turn := p.held
	time.AfterFunc(time.Until(p.due), func() {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		if p.held == turn {
			p.draw(status)
		}
	})
}

func (p *Progress) draw(status string) {
	line := Wrap(Safe(status), p.screen.TextColumns())[0]
	fmt.Fprint(p.stream, "\r"+Pad(line, p.drawn))
	p.drawn, p.due, p.held = Width(line), time.Now().Add(redrawEvery), p.held+1
}

// Clear erases the line.
func (p *Progress) Clear() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.held++; p.drawn > 0 {
		fmt.Fprint(p.stream, "\r"+strings.Repeat(" ", p.drawn)+"\r")
		p.drawn = 0
	}
}
