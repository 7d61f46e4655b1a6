package cli

import (
	"context"
	"sync/atomic"

	"sangeo/internal/folder"
	"sangeo/internal/problem"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
	"sangeo/internal/workbench"
)

// withPrograms is workbench.WithPrograms with a status line. Ctrl-C stops a folder's programs, so
// read standard input first.
func (a *app) withPrograms(p *problem.Problem, purpose folder.Purpose, work func(context.Context, *problem.Problem) error) error {
	if !p.Unprepared { // Ctrl-C must end a long solve at once
		return work(context.Background(), p)
	}
	ctx, stop := interruptible()
	defer stop()
	status := a.newStatus()
	defer status.clear()
	return workbench.WithPrograms(ctx, p, folder.Options{Purpose: purpose, Progress: status.hold}, func(p *problem.Problem) error {
		status.clear()
		return work(ctx, p)
	})
}

// A status is a progress line in the user's language.
type status struct {
	app      *app
	progress *terminal.Progress
	held     atomic.Pointer[text.Message]
}

func (a *app) newStatus() *status { return &status{app: a, progress: terminal.NewProgress(a.Err)} }

func (s *status) hold(words text.Message) {
	s.held.Store(&words)
	s.progress.Hold(s.app.word(words))
}

// note writes a remark above the line.
func (s *status) note(remark text.Message) {
	s.clear()
	s.app.note(remark)
	if words := s.held.Load(); words != nil {
		s.hold(*words)
	}
}

func (s *status) clear() { s.progress.Clear() }
