package process

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

const roleVariable = "SANGEO_TEST_ROLE"

// TestMain lets this executable play the programs, so that these tests need no toolchain and
// run wherever the executable does.
func TestMain(m *testing.M) {
	switch os.Getenv(roleVariable) {
	case "":
		m.Run()
	case "echo":
		_, _ = io.Copy(os.Stdout, os.Stdin)
		fmt.Fprint(os.Stderr, "done")
		os.Exit(3)
	case "spin":
		for time.Now().Unix() > 0 {
		}
	case "sleep":
		time.Sleep(time.Minute)
	case "hog":
		for held := [][]byte{}; len(held) < 1000; time.Sleep(time.Millisecond) {
			held = append(held, bytes.Repeat([]byte{1}, 1<<20))
		}
	case "flood":
		for {
			fmt.Println(strings.Repeat("shark ", 999))
		}
	case "parent":
		child := exec.Command(os.Args[0])
		child.Env, child.Stdout = Environment(roleVariable+"=beat"), os.Stdout
		_ = child.Start()
		for info, err := os.Stdout.Stat(); err == nil && info.Size() == 0; info, err = os.Stdout.Stat() {
			time.Sleep(time.Millisecond)
		}
	case "beat":
		for range 6000 {
			fmt.Print(".")
			time.Sleep(10 * time.Millisecond)
		}
	}
}

var roomy = Bounds{CPU: time.Minute, Wall: time.Minute, Memory: 1 << 30, Output: 1 << 30}

func setUp(t *testing.T, role string) (*Host, *Streams, *Spec) {
	streams, err := NewStreams(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(streams.Close)
	host, err := NewHost(streams.Child, Setup{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(host.Close)
	self, _ := os.Executable()
	return host, streams, &Spec{Argv: []string{self}, Env: Environment(roleVariable + "=" + role)}
}

func TestOneHostServesRunAfterRun(t *testing.T) {
	host, streams, spec := setUp(t, "echo")
	for _, input := range []string{"a long first input", "short", ""} {
		if err := streams.Reset([]byte(input)); err != nil {
			t.Fatal(err)
		}
		exit, report, err := Run(t.Context(), host, streams, spec, roomy)
		output, _ := streams.Stdout(99)
		if err != nil || report.Breach != None || exit.Code != 3 || string(output) != input || string(streams.Stderr()) != "done" {
			t.Errorf("%q gave %q and %q, %+v, %v", input, output, streams.Stderr(), exit, err)
		}
	}
}

func TestEachBoundStopsItsProgram(t *testing.T) {
	for role, want := range map[string]Breach{"spin": OverCPU, "sleep": OverWall, "hog": OverMemory, "flood": OverOutput} {
		t.Run(role, func(t *testing.T) {
			bounds := roomy
			switch want {
			case OverCPU:
				bounds.CPU = 200 * time.Millisecond
			case OverWall:
				bounds.Wall, bounds.Patient = 200*time.Millisecond, true
			case OverMemory:
				bounds.Memory = 100 << 20
			default:
				bounds.Output = 1 << 20
			}
			host, streams, spec := setUp(t, role)
			if _, report, err := Run(t.Context(), host, streams, spec, bounds); err != nil || report.Breach != want {
				t.Errorf("got %+v, %v", report, err)
			}
		})
	}
}

func TestAChildEndsWithItsParent(t *testing.T) {
	host, streams, spec := setUp(t, "parent")
	if _, _, err := Run(t.Context(), host, streams, spec, roomy); err != nil {
		t.Fatal(err)
	}
	beats := streams.OutputSize()
	if time.Sleep(200 * time.Millisecond); beats == 0 || streams.OutputSize() != beats {
		t.Errorf("the child printed %d bytes, and later %d", beats, streams.OutputSize())
	}
}

func TestAMissingExecutableIsAnError(t *testing.T) {
	host, streams, _ := setUp(t, "")
	_, _, err := Run(t.Context(), host, streams, &Spec{Argv: []string{filepath.Join(t.TempDir(), "gone.exe")}}, roomy)
	if err == nil || !strings.Contains(err.Error(), "gone.exe") {
		t.Errorf("got %v", err)
	}
}
