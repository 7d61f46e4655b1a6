package process

import (
	"context"
	"os"
	"path/filepath"
	"time"

	"sangeo/internal/program/scratch"
)

const (
	toolTime   = 3 * time.Minute
	toolMemory = 4 << 30
	toolOutput = 64 << 10
)

// Tool runs a compiler or the like, and returns the start of all that it printed and whether it
// succeeded. An error means that it gave no answer either way.
func Tool(ctx context.Context, spec Spec) (output []byte, ok bool, err error) {
	folder, err := os.MkdirTemp("", "sangeo-")
	if err != nil {
		return nil, false, err
	}
	defer func() { _ = scratch.Remove(folder) }()
	streams, err := NewStreams(folder)
	if err != nil {
		return nil, false, err
	}
	defer streams.Close()
	host, err := NewHost(streams.Child, folder)
	if err != nil {
		return nil, false, err
	}
	defer host.Close()
	spec.Merge = true
	exit, report, err := Run(ctx, host, streams, &spec,
		Bounds{CPU: toolTime, Wall: toolTime, Memory: toolMemory, Output: 1024 * toolOutput, Threaded: true})
	if err != nil {
		return nil, false, err
	}
	if report.Breach != OverOutput && (report.Breach != None || exit.Fault != "") {
		return nil, false, toolStopped.With("tool", filepath.Base(spec.Argv[0]))
	}
	output, _ = streams.Stdout(toolOutput)
	return output, exit.OK(), nil
}
