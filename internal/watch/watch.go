// Package watch repeats a job each time a source, or a local file that it uses, is saved.
//
// It looks at the files a few times a second and asks the system for no events. So it works where
// none are sent (WSL's /mnt/c, network drives), and when an editor or git replaces a file or its folder.
package watch

import (
	"context"
	"fmt"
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
	follow(ctx, job, func() (state string, counts bool) {
		versions := look(path)
		_, exists := versions[path]
		return fmt.Sprint(versions), exists
	})
	return nil
}

// Changes is File for anything that can be looked at: it runs job again each time the state changes.
func Changes(ctx context.Context, state func() string, job func(context.Context)) {
	follow(ctx, job, func() (string, bool) { return state(), true })
}

// follow runs job for the first state, and for each later one that counts.
func follow(ctx context.Context, job func(context.Context), look func() (state string, counts bool)) {
	started, _ := look()
	stop := start(ctx, job)
	defer func() { stop() }()
	for before, changed := started, false; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(lookEvery):
		}
		// A save may take several writes and renames, so wait until two looks agree. A change that
		// was undone counts too, since the job may have met it.
		now, counts := look()
		if changed = changed || now != started; changed && counts && now == before {
			stop()
			started, changed, stop = now, false, start(ctx, job)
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
