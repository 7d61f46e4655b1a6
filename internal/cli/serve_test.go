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
	"time"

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

// fakeCommands are all that the PATH holds. Each is a shell script.
func fakeCommands(t *testing.T, scripts map[string]string) {
	dir := t.TempDir()
	for name, script := range scripts {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\n"+script+"\n"), 0o777); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", dir)
}

func waitUntil(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("waited in vain until", what)
		}
	}
}

func TestBrowserIsGivenAPrivateFileAndNeverTheToken(t *testing.T) {
	for _, c := range []struct {
		name, distribution, prefix string
		opensPage                  bool
	}{{"the page is opened", "", "", true}, {"the server ends first", "", "", false}, {"WSL", "Ubuntu", "windows:", true}} {
		t.Run(c.name, func(t *testing.T) {
			home, record := t.TempDir(), filepath.Join(t.TempDir(), "arguments")
			t.Setenv("HOME", home)
			t.Setenv("WSL_DISTRO_NAME", c.distribution)
			t.Setenv("RECORD", record)
			const recorder = `echo "$@" > "$RECORD"`
			fakeCommands(t, map[string]string{opener(): recorder, "explorer.exe": recorder + "; exit 1", "wslpath": `echo "windows:$2"`})
			address, interrupt := startServing(t, "serve", t.TempDir(), "--port", "0")
			var arguments []byte
			waitUntil(t, "a browser starts", func() bool { arguments, _ = os.ReadFile(record); return len(arguments) > 0 })

			// A snap reads only what is in the home folder and not hidden.
			path := strings.TrimPrefix(strings.TrimSpace(string(arguments)), c.prefix)
			if !strings.HasPrefix(string(arguments), c.prefix+filepath.Join(home, "sangeo-")) || strings.Contains(path, filepath.Base(address)) {
				t.Errorf("the browser was given %s", arguments)
			}
			page, _ := os.ReadFile(path)
			if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 || !strings.Contains(string(page), `content="0; url=`+address+`"`) {
				t.Errorf("the file is %v, %v:\n%s", info, err, page)
			}
			isGone := func() bool { _, err := os.Stat(path); return err != nil }
			if c.opensPage {
				if response, err := http.Post(address+"api/start", "", strings.NewReader("{}")); err == nil {
					response.Body.Close()
				}
				waitUntil(t, "the file is removed", isGone)
			}
			if interrupt(); !isGone() {
				t.Error("the file outlived the server")
			}
		})
	}
}
