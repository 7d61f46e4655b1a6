//go:build slow && unix

package program

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"syscall"
	"testing"
)

func TestADamagedBuildIsMadeAgain(t *testing.T) {
	for name, damage := range map[string]func(string) error{
		"truncated": func(path string) error { return os.Truncate(path, 1000) },
		"missing":   os.Remove,
	} {
		source := doublers["a.c"] + "// " + name
		if err := damage(filepath.Join(build(t, "a.c", source).built, executableName)); err != nil {
			t.Fatal(err)
		}
		wantOutput(t, run(t, build(t, "a.c", source).Run, "4", roomy), "8")
	}
}

func TestABuildEvictedWhileInUseIsMadeAgain(t *testing.T) {
	p := build(t, "a.c", doublers["a.c"]+"// evicted")
	wantOutput(t, run(t, p.Run, "1", roomy), "2")
	if err := os.RemoveAll(p.built); err != nil {
		t.Fatal(err)
	}
	wantOutput(t, run(t, p.Run, "4", roomy), "8")
}

// The compiler is real, but within the cache its output goes to a device that is always full.
func TestAFullCacheGivesWayToATemporaryOne(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs /dev/full")
	}
	t.Setenv("SANGEO_CACHE", filepath.Join(t.TempDir(), "full-cache"))
	compiler := write(t, "cc", fmt.Sprintf("#!/bin/sh\ncase $(pwd) in */full-cache/*) cat sangeo_main.c >/dev/full || exit 1;; esac\nexec %q \"$@\"\n", need(t, C).Path))
	if err := os.Chmod(compiler, 0o700); err != nil {
		t.Fatal(err)
	}
	p := buildFile(t, write(t, "a.c", doublers["a.c"]), Options{Tools: map[Language]string{C: compiler}})
	wantOutput(t, run(t, p.Run, "4", roomy), "8")
}

func TestAnUnusableTemporaryFolderIsNamed(t *testing.T) {
	path := write(t, "a.c", doublers["a.c"])
	t.Setenv("TMPDIR", filepath.Join(t.TempDir(), "gone"))
	_, err := Build(t.Context(), path, Options{})
	wantOurError(t, err, "cannot use the temporary folder")
}

func TestALackOfFileDescriptorsIsNamed(t *testing.T) {
	path := write(t, "a.c", doublers["a.c"])
	var usual syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_NOFILE, &usual); err != nil {
		t.Fatal(err)
	}
	if err := syscall.Setrlimit(syscall.RLIMIT_NOFILE, &syscall.Rlimit{Cur: 16, Max: usual.Max}); err != nil {
		t.Fatal(err)
	}
	defer func() { _ = syscall.Setrlimit(syscall.RLIMIT_NOFILE, &usual) }()
	_, err := Build(t.Context(), path, Options{})
	wantOurError(t, err, "too many files are open")
}

// Pairs share a source, and so a cache entry. Each closes while others are still at work.
func TestProgramsInOneProcessKeepApart(t *testing.T) {
	need(t, C)
	need(t, Python)
	var group sync.WaitGroup
	for i := range 8 {
		name, source := "a.py", fmt.Sprintf("print(%d * int(input()))", i/2)
		if i < 4 {
			name, source = "a.c", c(fmt.Sprintf(`int n; scanf("%%d", &n); printf("%%d", %d * n);`, i/2))
		}
		path := write(t, name, source)
		group.Go(func() {
			p, err := Build(t.Context(), path, Options{})
			if err != nil {
				t.Error(err)
				return
			}
			defer p.Close()
			p.ExpectJobs(runtime.NumCPU())
			for n := range 10 * (i + 1) {
				outcome, err := p.RunWarm(t.Context(), fmt.Appendln(nil, n), roomy)
				if err != nil {
					t.Error(err)
				}
				wantOutput(t, outcome, fmt.Sprint(i/2*n))
			}
		})
	}
	group.Wait()
}
