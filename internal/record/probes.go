package record

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"sangeo/internal/build"
	"sangeo/internal/record/snapshot"
	"sangeo/internal/run"
	"sangeo/internal/scratch"
)

// A recording stops at either of these bounds, and the program runs on without it.
const (
	largestRecording = 3 << 20 // a word of two bytes becomes a Value of a hundred
	longestRecording = 2 * time.Second
)

const defaultLength = 64

// A probedBuild is a Python or Java program with a probe at each site.
type probedBuild struct {
	original *build.Program
	plan     run.Plan
	sites    []snapshot.Site
	idle     run.Pool[*probedProgram]
}

// A probedProgram runs a probedBuild for one goroutine at a time. SANGEO_RECORD names its folder,
// where the probes read the file "options" and write the file "recording".
type probedProgram struct {
	*run.Program
	folder *scratch.Folder
}

func (b *probedBuild) recorder() *Recorder {
	b.original.CloseWith(b)
	return &Recorder{run: b.run}
}

func (b *probedBuild) run(ctx context.Context, input []byte, limits run.Limits, options snapshot.Options) (*snapshot.Recording, run.Outcome, error) {
	p, ok := b.idle.Take()
	if !ok {
		folder, err := scratch.NewFolder()
		if err != nil {
			return nil, run.Outcome{}, run.CannotPrepare.With("cause", err)
		}
		p = b.program(folder)
	}
	defer b.idle.Put(p)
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
	if err := errors.Join(p.folder.Files.WriteFile("options", []byte(wishes), 0o600), p.folder.Files.WriteFile("recording", nil, 0o600)); err != nil {
		return nil, run.Outcome{}, run.CannotPrepare.With("cause", err)
	}
	// Only cold runs can merge the streams. If a trace is all that can come on the second, it comes last.
	joinLater := limits.MergeStderr && b.plan.Warm != nil && !b.original.Source.Tokens.Mentions("err", "stderr", "logging", "Logger", "printStackTrace")
	limits.MergeStderr = limits.MergeStderr && !joinLater
	outcome, err := p.RunWarm(ctx, input, limits)
	if err != nil {
		return nil, outcome, err
	}
	if joinLater {
		outcome.Stdout = slices.Concat(outcome.Stdout, outcome.Stderr)
	}
	written, err := p.folder.Files.ReadFile("recording")
	if err != nil {
		return nil, outcome, cannotRecord.With("cause", err)
	}
	recording, err := snapshot.Decode(string(written), b.sites)
	if err != nil {
		return nil, outcome, cannotRecord.With("cause", err)
	}
	return recording, outcome, nil
}

func (b *probedBuild) program(folder *scratch.Folder) *probedProgram {
	p := &run.Program{Plan: b.plan}
	p.Writable = append([]string{folder.Path}, b.original.Writable...)
	p.Cold = withVariable(p.Cold, "SANGEO_RECORD="+folder.Path)
	if p.Warm != nil {
		p.Warm = withVariable(p.Warm, "SANGEO_RECORD="+folder.Path)
	}
	return &probedProgram{Program: p, folder: folder}
}

func withVariable(start run.Launcher, variable string) run.Launcher {
	return func(ctx context.Context, s run.Setting) (run.Launch, error) {
		how, err := start(ctx, s)
		how.Env = slices.Concat(how.Env, []string{variable})
		return how, err
	}
}

func (b *probedBuild) Close() error { return b.idle.Close() }

func (p *probedProgram) Close() error {
	return errors.Join(p.Program.Close(), p.folder.Close())
}
