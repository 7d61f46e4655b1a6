package program

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"sangeo/internal/program/snapshot"
)

// A recording stops at either of these bounds, and the program runs on without it.
const (
	largestRecording = 3 * megabyte // a word of two bytes becomes a Value of a hundred
	longestRecording = 2 * time.Second
)

const defaultLength = 64

// A probedBuild is a Python or Java program with a probe at each site.
type probedBuild struct {
	original   *Program
	files      files
	cold, warm launcher
	sites      []snapshot.Site
	idle       pool[*probedProgram]
}

// A probedProgram runs a probedBuild for one goroutine at a time. SANGEO_RECORD names its folder,
// where the probes read the file "options" and write the file "recording".
type probedProgram struct {
	*Program
	folder *runFolder
}

func (b *probedBuild) recorder() *Recorder {
	b.original.recorders.put(b)
	return &Recorder{run: b.run}
}

func (b *probedBuild) run(ctx context.Context, input []byte, limits Limits, options snapshot.Options) (*snapshot.Recording, Outcome, error) {
	p, ok := b.idle.take()
	if !ok {
		folder, err := newRunFolder()
		if err != nil {
			return nil, Outcome{}, cannotPrepare.With("cause", err)
		}
		p = b.program(folder)
	}
	defer b.idle.put(p)
	wishes := fmt.Sprint(options.Visits, cmp.Or(options.Length, defaultLength), largestRecording, longestRecording.Milliseconds())
	wanted := slices.Repeat([]byte{'0'}, len(b.sites)+1) // a digit for each site, and never an empty word
	for site := range wanted {
		if slices.Contains(options.Until, site) {
			wanted[site] = '2'
		} else if options.Wants(site) {
			wanted[site] = '1'
		}
	}
	wishes += " " + string(wanted) + " " + strings.Join(options.Follow, " ")
	if err := errors.Join(p.folder.files.WriteFile("options", []byte(wishes), 0o600), p.folder.files.WriteFile("recording", nil, 0o600)); err != nil {
		return nil, Outcome{}, cannotPrepare.With("cause", err)
	}
	// Only cold runs can merge the streams. If a trace is all that can come on the second, it comes last.
	joinLater := limits.MergeStderr && b.warm != nil && !p.code.tokens.Mentions("err", "stderr", "logging", "Logger", "printStackTrace")
	limits.MergeStderr = limits.MergeStderr && !joinLater
	outcome, err := p.RunWarm(ctx, input, limits)
	if err != nil {
		return nil, outcome, err
	}
	if joinLater {
		outcome.Stdout = slices.Concat(outcome.Stdout, outcome.Stderr)
	}
	written, err := p.folder.files.ReadFile("recording")
	if err != nil {
		return nil, outcome, cannotRecord.With("cause", err)
	}
	recording, err := snapshot.Decode(string(written), b.sites)
	if err != nil {
		return nil, outcome, cannotRecord.With("cause", err)
	}
	return recording, outcome, nil
}

func (b *probedBuild) program(folder *runFolder) *probedProgram {
	p := &Program{Language: b.original.Language, code: b.original.code, tool: b.original.tool, files: b.files, held: b.original.held}
	p.writable = append([]string{folder.root}, b.original.writable...)
	p.cold = withVariable(b.cold, "SANGEO_RECORD="+folder.root)
	if b.warm != nil {
		p.warm = withVariable(b.warm, "SANGEO_RECORD="+folder.root)
	}
	return &probedProgram{Program: p, folder: folder}
}

func withVariable(start launcher, variable string) launcher {
	return func(ctx context.Context, s setting) (launch, error) {
		how, err := start(ctx, s)
		how.env = slices.Concat(how.env, []string{variable})
		return how, err
	}
}

func (b *probedBuild) Close() error { return b.idle.close() }

func (p *probedProgram) Close() error {
	return errors.Join(p.Program.Close(), p.folder.Close())
}
