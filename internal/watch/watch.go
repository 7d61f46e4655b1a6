// Package watch repeats a job each time a file is saved.
package watch

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settle lets an editor finish a save, which may take several writes and renames.
const settle = 80 * time.Millisecond

// File runs job at once and again after each save, until ctx ends. A save cancels the job that
// is under way, and two jobs never overlap.
func File(ctx context.Context, path string, job func(context.Context)) error {
	if _, err := os.Stat(path); err != nil {
		return err
	}
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	defer watcher.Close()
	// Many editors save by renaming a new file over the old one, which ends a watch on the file.
	if err := watcher.Add(filepath.Dir(path)); err != nil {
		return err
	}

	stop := start(ctx, job)
	defer func() { stop() }()
	var settled <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return nil
		case err := <-watcher.Errors:
			return err
		case event := <-watcher.Events:
			// Windows reports the name in its own letter case, not as the user typed it.
			if event.Has(fsnotify.Write|fsnotify.Create) && strings.EqualFold(filepath.Base(event.Name), filepath.Base(path)) {
				settled = time.After(settle)
			}
		case <-settled:
			stop()
			stop = start(ctx, job)
		}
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
