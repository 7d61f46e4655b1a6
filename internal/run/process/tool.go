package process

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"sangeo/internal/scratch"
)

const (
	toolTime   = 3 * time.Minute
	toolMemory = 4 << 30
	toolOutput = 64 << 10
)

// Tool runs a compiler or the like, and returns the start of all that it printed and whether it
// succeeded. An error means that it gave no answer either way.
func Tool(ctx context.Context, spec Spec, sandbox *Sandbox) (output []byte, ok bool, err error) {
	host, streams, release, err := prepareTool(sandbox)
	if err != nil {
		return nil, false, Trouble(err)
	}
	defer release()
	spec.Merge = true
	exit, report, err := Run(ctx, host, streams, &spec,
		Bounds{CPU: toolTime, Wall: toolTime, Memory: toolMemory, Output: 1024 * toolOutput, Seldom: true})
	if err != nil {
		return nil, false, err
	}
	if report.Breach != OverOutput && (report.Breach != None || exit.Fault != "") {
		return nil, false, toolStopped.With("tool", filepath.Base(spec.Argv[0]))
	}
	output, _ = streams.Stdout(toolOutput)
	return output, exit.OK(), nil
}

func prepareTool(sandbox *Sandbox) (host *Host, streams *Streams, release func(), err error) {
	folder, err := os.MkdirTemp("", "sangeo-")
	if err != nil {
		return nil, nil, nil, err
	}
	if streams, err = NewStreams(folder); err == nil {
		if host, err = NewHost(streams.Child, Setup{Litter: folder, Sandbox: sandbox}); err != nil {
			streams.Close()
		}
	}
	if err != nil {
		_ = scratch.Remove(folder)
		return nil, nil, nil, err
	}
	return host, streams, func() {
		host.Close()
		streams.Close()
		_ = scratch.Remove(folder)
	}, nil
}

// Ready says what keeps this machine from starting any tool at all, if anything does.
func Ready() error {
	_, _, release, err := prepareTool(nil)
	if err != nil {
		return Trouble(err)
	}
	release()
	return nil
}

// Trouble words a failure to set up a temporary folder, streams and a host.
func Trouble(err error) error {
	if errors.Is(err, syscall.EMFILE) || errors.Is(err, syscall.ENFILE) {
		return TooManyFiles.With()
	}
	if failed, ok := errors.AsType[*os.PathError](err); !ok || failed.Op == "fork/exec" {
		return cannotStart.With("cause", err)
	}
	variable := "TMPDIR"
	if runtime.GOOS == "windows" {
		variable = "TMP"
	}
	return noTemporaryFolder.With("folder", os.TempDir(), "cause", err, "variable", variable)
}
