package watch_test

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"

	"sangeo/internal/watch"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, path, content string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(content), 0o666))
}

// watching watches a source. What it returns waits for a job that finds some content in another file.
func watching(t *testing.T, source, other string) (await func(content string)) {
	seen, ended := make(chan string, 16), make(chan error)
	go func() {
		ended <- watch.File(t.Context(), source, func(round context.Context) {
			content, _ := os.ReadFile(other)
			seen <- string(content)
			<-round.Done() // only a newer save ends this job
		})
	}()
	t.Cleanup(func() { must(t, <-ended) })
	return func(want string) {
		t.Helper()
		for got := ""; got != want; {
			select {
			case got = <-seen:
			case <-time.After(time.Minute):
				t.Fatalf("the job never saw %q", want)
			}
		}
	}
}

func TestEachKindOfSaveRunsTheJobAgain(t *testing.T) {
	t.Parallel()
	folder := filepath.Join(t.TempDir(), "week")
	path := filepath.Join(folder, "풀이.py")
	write(t, path, "first")
	await := watching(t, path, path)
	await("first")

	info, err := os.Stat(path)
	must(t, err)
	write(t, path, "again") // of the same size, and at the same time by a coarse clock
	must(t, os.Chtimes(path, info.ModTime(), info.ModTime()))
	await("again")

	write(t, path+".tmp", "by rename")
	must(t, os.Rename(path+".tmp", path))
	await("by rename")

	must(t, os.RemoveAll(folder))
	write(t, path, "in a new folder")
	await("in a new folder")
}

func TestSavingAUsedFileRunsTheJobAgain(t *testing.T) {
	t.Parallel()
	for _, files := range [][5]string{ // the source and its code, a file between and its code, the file saved
		{"a.cpp", `#include "lib/b.h"`, "lib/b.h", `# include "c.h"`, "lib/c.h"},
		{"a.py", "import sys, b as c\r\n", "b.py", "from lib import (x,\n moves)", "lib/moves.py"},
		{"a.js", `require("./b")`, "b.js", `import c from './c.js'`, "c.js"},
	} {
		t.Run(files[0], func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			source, used := filepath.Join(folder, files[0]), filepath.Join(folder, files[4])
			write(t, source, files[1])
			write(t, filepath.Join(folder, files[2]), files[3])
			write(t, used, "first")
			await := watching(t, source, used)
			await("first")
			write(t, used, "second")
			await("second")
		})
	}
}
