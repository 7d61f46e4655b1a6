package watch_test

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"

	"sangeo/internal/watch"
)

func TestEachKindOfSaveRunsTheJobAgain(t *testing.T) {
	path := filepath.Join(t.TempDir(), "풀이.py")
	write := func(path, content string) {
		if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	write(path, "first")
	ctx, cancel := context.WithCancel(t.Context())
	seen, ended := make(chan string, 16), make(chan error)
	go func() {
		ended <- watch.File(ctx, path, func(round context.Context) {
			content, _ := os.ReadFile(path)
			seen <- string(content)
			<-round.Done() // only a newer save ends this job
		})
	}()
	await := func(want string) {
		t.Helper()
		for got := ""; got != want; {
			select {
			case got = <-seen:
			case <-time.After(time.Minute):
				t.Fatalf("the job never saw %q", want)
			}
		}
	}

	await("first")
	write(path, "in place")
	await("in place")
	for _, content := range []string{"by rename", "by rename again"} {
		write(path+".tmp", content)
		if err := os.Rename(path+".tmp", path); err != nil {
			t.Fatal(err)
		}
		await(content)
	}
	cancel()
	if err := <-ended; err != nil {
		t.Error(err)
	}
}
