//go:build slow && unix

package web

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// startSleeper checks a program that only sleeps, and returns once a process of it runs.
func (s *site) startSleeper(name string) (_ answer, pid int) {
	marks := s.t.TempDir()
	s.write(name, fmt.Sprintf("import os, time\nos.mkdir(os.path.join(%q, str(os.getpid())))\ntime.sleep(600)\n", marks))
	checking := s.open("check", args{"problem": "19237", "source": name})
	eventually(s.t, "the program starts", func() bool {
		if entries, _ := os.ReadDir(marks); len(entries) > 0 {
			pid, _ = strconv.Atoi(filepath.Base(entries[0].Name()))
		}
		return pid != 0
	})
	return checking, pid
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("waited in vain until", what)
		}
	}
}

func isAlive(pid int) bool { return syscall.Kill(pid, 0) == nil }

func TestChecksAreLimitedAndEndWithTheirPageOrTheServer(t *testing.T) {
	needTools(t, "python3")
	t.Setenv("SANGEO_CONFINE", "off") // the programs leave their marks outside their run folders
	s := serve(t)
	first, firstPid := s.startSleeper("a.py")
	_, secondPid := s.startSleeper("b.py")

	var waiting []answer
	for range mostOpen - mostRunning + 1 {
		one := s.open("check", args{"problem": "19237", "source": "code/19237/main.py"})
		if waiting = append(waiting, one); one.next().Progress != msgWaiting.EN {
			t.Fatal("a third check did not wait")
		}
	}
	if got := waiting[0].outcome(); got.Error != msgDisplaced.EN {
		t.Errorf("the oldest idle check ended with %+v", got)
	}

	first.Body.Close()
	if got := waiting[1].next(); got.Progress != msgPreparing.EN || isAlive(firstPid) {
		t.Errorf("a cancelled check passed on its turn with %+v; its program lives: %v", got, isAlive(firstPid))
	}
	if s.stop(); isAlive(secondPid) {
		t.Error("a program outlived the server")
	}
}

func TestWatchedFileThatBecomesALinkIsRefused(t *testing.T) {
	s := serve(t)
	away := filepath.Join(t.TempDir(), "away.py")
	must(t, os.WriteFile(away, []byte("print(1)\n"), 0o666))
	needTools(t, "python3")
	s.write("a.py", "(")
	checking := s.open("check", args{"problem": "19237", "source": "a.py"})
	checking.outcome()
	must(t, os.Remove(s.folder.whole("a.py")))
	must(t, os.Symlink(away, s.folder.whole("a.py")))
	if got := checking.outcome(); !strings.Contains(got.Error, "not inside the work folder") {
		t.Errorf("got %q, %.100s", got.Error, got.Result)
	}
}
