package program

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"runtime"

	"sangeo/internal/program/snapshot"
	"sangeo/internal/program/snapshot/cprobe"
)

// A probedExecutable is a C or C++ program with a probe after every statement.
type probedExecutable struct {
	program    *Program
	executable string
	layout     *cprobe.Layout
}

// run borrows one of the program's slots, which has its files laid out.
func (b probedExecutable) run(ctx context.Context, input []byte, limits Limits, options snapshot.Options) (*snapshot.Recording, Outcome, error) {
	p := b.program
	s, ok := p.slots.take()
	if !ok {
		var err error
		if s, err = p.newSlot(); err != nil {
			return nil, Outcome{}, cannotPrepare.With("cause", err)
		}
	}
	recording, outcome, err := b.runIn(ctx, s, input, limits, options)
	s.spec = nil // so that the next run starts the usual build
	if err == nil && outcome.Status == Finished {
		p.slots.put(s)
	} else {
		_ = s.Close()
	}
	return recording, outcome, err
}

func (b probedExecutable) runIn(ctx context.Context, s *slot, input []byte, limits Limits, options snapshot.Options) (*snapshot.Recording, Outcome, error) {
	options.Length = cmp.Or(options.Length, defaultLength)
	plan, path := b.layout.Plan(options), filepath.Join(s.folder, cprobe.FileName)
	file, err := s.files.Create(s.relative(path))
	if err == nil {
		defer func() { _ = s.files.Remove(s.relative(path)) }()
		err = errors.Join(plan.Write(file), file.Close())
	}
	if err != nil {
		return nil, Outcome{}, cannotPrepare.With("cause", err)
	}
	limits.Memory += 2 * cprobe.FileSize // for the recording, and the variables' last values
	how, err := b.launch(limits.setting())
	if err != nil {
		return nil, Outcome{}, err
	}
	s.spec, s.setting = s.workspace.spec(how, limits.setting()), limits.setting()
	outcome, _, err := b.program.runIn(ctx, s, input, limits)
	if err != nil {
		return nil, outcome, err
	}
	recording, err := plan.Read(path)
	if err != nil {
		return nil, outcome, cannotRecord.With("cause", err)
	}
	return recording, outcome, nil
}

func (b probedExecutable) launch(s setting) (how launch, err error) {
	executable := b.executable
	if runtime.GOOS == "windows" {
		executable, err = b.program.copyWithStack(executable, min(s.stack, largestLinkedStack))
	}
	return launch{argv: []string{executable}, env: b.program.tool.Env}, err
}
