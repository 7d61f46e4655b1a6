// Package watch repeats a job each time a source, or a local file that it uses, is saved.
//
// It looks at the files a few times a second and asks the system for no events. So it works where
// none are sent (WSL's /mnt/c, network drives), and when an editor or git replaces a file or its folder.
package watch

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"time"
)

const lookEvery = 100 * time.Millisecond

// File runs job at once and again after each save, until ctx ends. A save cancels the job that
// is under way, and two jobs never overlap.
func File(ctx context.Context, path string, job func(context.Context)) error {
	if _, err := os.Stat(path); err != nil {
		return err
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	started := look(path)
	stop := start(ctx, job)
	defer func() { stop() }()
	for before := started; ; {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(lookEvery):
		}
		// A save may take several writes and renames, so wait until two looks agree.
		now := look(path)
		if _, exists := now[path]; exists && maps.Equal(now, before) && !maps.Equal(now, started) {
			stop()
			started, stop = now, start(ctx, job)
		}
		before = now
	}
}

// start runs a job in the background. The function it returns cancels the job and waits for it.
func start(ctx context.Context, job func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	done := make(chan struct{})
	go func() {
		defer close(done)
		job(ctx)
	}()
	return func() {
		cancel()
		<-done
	}
}
