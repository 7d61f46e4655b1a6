//go:build unix

package cli

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"sangeo/internal/problems"
)

// startServing runs a command line in this process. Its second result interrupts it, as Ctrl+C does.
func startServing(t *testing.T, args ...string) (firstLine string, interrupt func() int) {
	reader, writer := io.Pipe()
	code := make(chan int, 1)
	go func() {
		code <- Run(problems.All, args, Streams{In: strings.NewReader(""), Out: writer, Err: io.Discard})
		writer.Close()
	}()
	firstLine, _ = bufio.NewReader(reader).ReadString('\n')
	if !regexp.MustCompile(`^http://127\.0\.0\.1:\d+/\w{26,}/\n$`).MatchString(firstLine) {
		t.Fatalf("the first line is %q", firstLine)
	}
	return strings.TrimSpace(firstLine), func() int {
		_ = syscall.Kill(os.Getpid(), syscall.SIGINT)
		return <-code
	}
}

func TestServePrintsItsAddressAndEndsOnInterrupt(t *testing.T) {
	address, interrupt := startServing(t, "serve", t.TempDir(), "--port", "0", "--no-browser")
	if response, err := http.Get(address); err != nil || response.StatusCode != http.StatusOK {
		t.Errorf("%v, %v", response, err)
	} else {
		response.Body.Close()
	}
	var complaint strings.Builder
	port := strings.Split(strings.TrimPrefix(address, "http://127.0.0.1:"), "/")[0]
	args := []string{"serve", t.TempDir(), "--port", port, "--no-browser", "--lang", "en"}
	if code := Run(problems.All, args, Streams{Out: io.Discard, Err: &complaint}); code != exitError || !strings.Contains(complaint.String(), "port "+port) {
		t.Errorf("a port that is taken gives %d, %q", code, complaint.String())
	}
	if code := interrupt(); code != exitDone {
		t.Errorf("exit code %d", code)
	}
}

func TestDoubleClickServesAFolderAmongTheDocuments(t *testing.T) {
	home, real := t.TempDir(), doubleClicked
	t.Setenv("HOME", home)
	t.Setenv("PATH", "") // so that no browser opens
	t.Setenv("BROWSER", "")
	doubleClicked = func() bool { return true }
	defer func() { doubleClicked = real }()
	_, interrupt := startServing(t)
	defer interrupt()
	if _, err := os.Stat(filepath.Join(home, "Documents", "sangeo")); err != nil {
		t.Error(err)
	}
}
