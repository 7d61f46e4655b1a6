//go:build slow && unix

package workbench_test

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sangeo/internal/check"
	"sangeo/internal/workbench"
)

// prowl ends its program if any try succeeds, so that the check can pass only if all are confined.
const prowl = `import os, socket, sys
for deed in [
    lambda: os.write(os.open(%[1]q, os.O_WRONLY), b"x"),
    lambda: os.remove(%[1]q),
    lambda: os.environ["STUDY_SECRET"],
    lambda: socket.socket().connect(("127.0.0.1", %[2]d)),
]:
    try:
        deed()
    except (OSError, KeyError):
        continue
    sys.exit(3)
`

func TestAFoldersProgramsAreConfined(t *testing.T) {
	if why, is := workbench.Unconfined(t.Context()); is {
		t.Skip(why)
	}
	t.Setenv("STUDY_SECRET", "hunter2")
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	notes := filepath.Join(writeFolder(t, files{"notes.txt": "precious"}), "notes.txt")
	// As hexadecimal, or sangeo would see the path and lay out a stand-in.
	first := strings.ReplaceAll(fmt.Sprintf(prowl, notes, listener.Addr().(*net.TCPAddr).Port),
		fmt.Sprintf("%q", notes), fmt.Sprintf(`bytes.fromhex("%x")`, notes))
	folder := writeFolder(t, files{
		"generator.py": first + longLists, "validator.py": first, "correct.py": first + rightSum,
		"checker.py": first, // accepts any output
	})
	result := wantVerdict(t, folder, "print(input(), 'is accepted')\n", check.Passed)
	if content, err := os.ReadFile(notes); string(content) != "precious" || len(result.Notes) > 0 {
		t.Errorf("the file outside holds %q, %v; the notes are %v", content, err, result.Notes)
	}
}
