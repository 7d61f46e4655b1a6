//go:build slow && unix

package run_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"sangeo/internal/build"
	"sangeo/internal/build/buildtest"
	"sangeo/internal/run"
	"sangeo/internal/toolchain"
)

// parent starts a sleeping child, prints its id, names a folder after it, and does as told.
const parent = `import os, sys, time
then = input()
child = os.fork()
if child == 0:
    if sys.platform == "linux": os.setsid()
    time.sleep(60)
    os._exit(0)
print(child, flush=True)
os.mkdir(str(child))
while then == "spin": pass
`

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("never happened:", what)
		}
	}
}

// reportedChild looks in the run folders under temporary.
func reportedChild(t *testing.T, temporary string) (pid int) {
	t.Helper()
	eventually(t, "the child started", func() bool {
		reports, _ := filepath.Glob(filepath.Join(temporary, "*", "work", "[0-9]*"))
		pid, _ = strconv.Atoi(filepath.Base(strings.Join(reports, "")))
		return pid > 0
	})
	return pid
}

func wantGone(t *testing.T, pid int) {
	t.Helper()
	eventually(t, "the child ended", func() bool { return syscall.Kill(pid, 0) != nil })
}

func isEmpty(folder string) bool {
	entries, err := os.ReadDir(folder)
	return err == nil && len(entries) == 0
}

func TestChildrenAndTemporaryFilesGo(t *testing.T) {
	path, temporary := buildtest.Write(t, "a.py", parent), t.TempDir()
	t.Setenv("TMPDIR", temporary)
	p := buildtest.File(t, path, build.Options{})
	for then, want := range map[string]run.Status{"end": run.Finished, "spin": run.TimedOut} {
		got := buildtest.Run(t, p.RunWarm, then, run.Limits{Time: 300 * time.Millisecond, Memory: buildtest.Roomy.Memory})
		child, err := strconv.Atoi(strings.TrimSpace(string(got.Stdout)))
		if got.Status != want || err != nil {
			t.Fatalf("status %d\n%s", got.Status, got.Stderr)
		}
		wantGone(t, child)
	}
	if err := p.Close(); err != nil || !isEmpty(temporary) {
		t.Errorf("temporary files stayed: %v", err)
	}
}

func TestNothingOutlivesAKilledSangeo(t *testing.T) {
	const variable = "SANGEO_TEST_VICTIM"
	if path := os.Getenv(variable); path != "" {
		buildtest.Run(t, buildtest.File(t, path, build.Options{}).Run, "spin", buildtest.Roomy)
		return
	}
	buildtest.Need(t, toolchain.Python)
	path, temporary := buildtest.Write(t, "a.py", parent), t.TempDir()
	victim := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	victim.Env = append(os.Environ(), variable+"="+path, "TMPDIR="+temporary)
	if err := victim.Start(); err != nil {
		t.Fatal(err)
	}
	child := reportedChild(t, temporary)
	_ = victim.Process.Kill()
	_ = victim.Wait()
	wantGone(t, child)
	eventually(t, "the temporary files went", func() bool { return isEmpty(temporary) })
}
