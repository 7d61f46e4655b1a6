//go:build slow && unix

package build_test

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"syscall"
	"testing"

	"sangeo/internal/build"
	"sangeo/internal/build/buildtest"
	"sangeo/internal/toolchain"
)

func TestADamagedBuildIsMadeAgain(t *testing.T) {
	for name, damage := range map[string]func(string) error{
		"truncated": func(path string) error { return os.Truncate(path, 1000) },
		"missing":   os.Remove,
	} {
		source := buildtest.Doublers["a.c"] + "// " + name
		if err := damage(buildtest.Text(t, "a.c", source).Executable); err != nil {
			t.Fatal(err)
		}
		buildtest.WantOutput(t, buildtest.Run(t, buildtest.Text(t, "a.c", source).Run, "4", buildtest.Roomy), "8")
	}
}

func TestABuildEvictedWhileInUseIsMadeAgain(t *testing.T) {
	p := buildtest.Text(t, "a.c", buildtest.Doublers["a.c"]+"// evicted")
	buildtest.WantOutput(t, buildtest.Run(t, p.Run, "1", buildtest.Roomy), "2")
	if err := os.RemoveAll(filepath.Dir(p.Executable)); err != nil {
		t.Fatal(err)
	}
	buildtest.WantOutput(t, buildtest.Run(t, p.Run, "4", buildtest.Roomy), "8")
}

// The compiler is real, but within the cache its output goes to a device that is always full.
func TestAFullCacheGivesWayToATemporaryOne(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs /dev/full")
	}
	t.Setenv("SANGEO_CACHE", filepath.Join(t.TempDir(), "full-cache"))
	compiler := buildtest.Write(t, "cc", fmt.Sprintf("#!/bin/sh\ncase $(pwd) in */full-cache/*) cat sangeo_main.c >/dev/full || exit 1;; esac\nexec %q \"$@\"\n", buildtest.Need(t, toolchain.C).Path))
	if err := os.Chmod(compiler, 0o700); err != nil {
		t.Fatal(err)
	}
	p := buildtest.File(t, buildtest.Write(t, "a.c", buildtest.Doublers["a.c"]), build.Options{Tools: map[toolchain.Language]string{toolchain.C: compiler}})
	buildtest.WantOutput(t, buildtest.Run(t, p.Run, "4", buildtest.Roomy), "8")
}

func TestAnUnusableTemporaryFolderIsNamed(t *testing.T) {
	path := buildtest.Write(t, "a.c", buildtest.Doublers["a.c"])
	t.Setenv("TMPDIR", filepath.Join(t.TempDir(), "gone"))
	_, err := build.File(t.Context(), path, build.Options{})
	buildtest.WantOurError(t, err, "cannot use the temporary folder")
}

func TestALackOfFileDescriptorsIsNamed(t *testing.T) {
	path := buildtest.Write(t, "a.c", buildtest.Doublers["a.c"])
	var usual syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_NOFILE, &usual); err != nil {
		t.Fatal(err)
	}
	if err := syscall.Setrlimit(syscall.RLIMIT_NOFILE, &syscall.Rlimit{Cur: 16, Max: usual.Max}); err != nil {
		t.Fatal(err)
	}
	defer func() { _ = syscall.Setrlimit(syscall.RLIMIT_NOFILE, &usual) }()
	_, err := build.File(t.Context(), path, build.Options{})
	buildtest.WantOurError(t, err, "too many files are open")
}

// Pairs share a source, and so a cache entry. Each closes while others are still at work.
func TestProgramsInOneProcessKeepApart(t *testing.T) {
	buildtest.Need(t, toolchain.C)
	buildtest.Need(t, toolchain.Python)
	var group sync.WaitGroup
	for i := range 8 {
		name, source := "a.py", fmt.Sprintf("print(%d * int(input()))", i/2)
		if i < 4 {
			name, source = "a.c", buildtest.InC(fmt.Sprintf(`int n; scanf("%%d", &n); printf("%%d", %d * n);`, i/2))
		}
		path := buildtest.Write(t, name, source)
		group.Go(func() {
			p, err := build.File(t.Context(), path, build.Options{})
			if err != nil {
				t.Error(err)
				return
			}
			defer p.Close()
			p.ExpectJobs(runtime.NumCPU())
			for n := range 10 * (i + 1) {
				outcome, err := p.RunWarm(t.Context(), fmt.Appendln(nil, n), buildtest.Roomy)
				if err != nil {
					t.Error(err)
				}
				buildtest.WantOutput(t, outcome, fmt.Sprint(i/2*n))
			}
		})
	}
	group.Wait()
}

func TestABrokenCompilerIsNoCompileError(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("breaks the compiler in a way that only Linux is known to notice")
	}
	wrapper := filepath.Join(t.TempDir(), "gcc")
	if err := os.WriteFile(wrapper, fmt.Appendf(nil, "#!/bin/sh\nexec '%s' -nostdinc \"$@\"\n", buildtest.Need(t, toolchain.C).Path), 0o700); err != nil {
		t.Fatal(err)
	}
	_, err := build.File(t.Context(), buildtest.Write(t, "a.c", buildtest.Doublers["a.c"]), build.Options{Tools: map[toolchain.Language]string{toolchain.C: wrapper}})
	buildtest.WantOurError(t, err, "not in your source")
}
