//go:build slow

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestStartingABuildFromAClone(t *testing.T) {
	if info, err := os.Stat(root + "/.git"); err != nil || !info.IsDir() {
		t.Skip("needs a clone")
	}
	commit, err := exec.Command("git", "rev-parse", "--short=12", "HEAD").Output()
	if err != nil {
		t.Skip("needs git")
	}
	binary := filepath.Join(t.TempDir(), "sangeo.exe")
	if said, err := exec.Command("go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	command := exec.Command(binary, "--version")
	command.Env = append(os.Environ(), "GODEBUG=inittrace=1")
	said, err := command.CombinedOutput()
	if err != nil || !strings.Contains(string(said), "commit "+strings.TrimSpace(string(commit))) {
		t.Errorf("--version does not name %s: %v\n%s", commit, err, said)
	}

	// Reading a problem's format or prose takes hundreds, so this keeps start-up flat as problems are added.
	const mostAllocations = 60
	seen := 0
	for line := range strings.Lines(string(said)) {
		var name, at, clock string
		var bytes, allocations int
		if _, err := fmt.Sscanf(line, "init sangeo/%s %s ms, %s ms clock, %d bytes, %d allocs", &name, &at, &clock, &bytes, &allocations); err != nil {
			continue
		}
		if seen++; allocations > mostAllocations {
			t.Errorf("%s allocates %d times before any command needs it", name, allocations)
		}
	}
	if seen == 0 {
		t.Errorf("no package of ours is in the trace:\n%s", said)
	}
}
