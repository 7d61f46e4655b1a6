package program

import (
	"context"
	"errors"
	"io/fs"
	"slices"

	"sangeo/internal/program/process"
)

// A slot starts the program afresh, case after case. All else is kept between cases, so that a
// run costs little more than the process itself.
type slot struct {
	*workspace
	host      *process.Host
	spec      *process.Spec
	setting   setting
	arguments []string
	unpin     func()
}

// Run runs the program in a new process. An error is a fault of ours, or the context's.
func (p *Program) Run(ctx context.Context, input []byte, limits Limits) (Outcome, error) {
	return p.RunWith(ctx, nil, input, limits)
}

// RunWith is Run with command-line arguments.
func (p *Program) RunWith(ctx context.Context, arguments []string, input []byte, limits Limits) (Outcome, error) {
	if err := ctx.Err(); err != nil {
		return Outcome{}, err
	}
	s, ok := p.slots.take()
	if !ok {
		var err error
		if s, err = p.newSlot(); err != nil {
			return Outcome{}, process.Trouble(err)
		}
	}
	if !slices.Equal(s.arguments, arguments) {
		s.spec, s.arguments = nil, slices.Clone(arguments)
	}
	outcome, reusable, err := p.runIn(ctx, s, input, limits)
	if errors.Is(err, fs.ErrNotExist) && p.rebuild != nil && p.rebuild(ctx) == nil {
		s.spec = nil
		outcome, reusable, err = p.runIn(ctx, s, input, limits)
	}
	again := false
	if err == nil {
		again, err = p.supplyMissingFile(s.workspace, outcome)
	}
	if reusable {
		p.slots.put(s)
	} else {
		_ = s.Close()
	}
	if again {
		return p.RunWith(ctx, arguments, input, limits)
	}
	return outcome, err
}

func (p *Program) newSlot() (*slot, error) {
	w, err := p.newWorkspace()
	if err != nil {
		return nil, err
	}
	host, err := process.NewHost(w.streams.Child, process.Setup{Litter: w.root, Sandbox: p.runSandbox(w)})
	if err != nil {
		_ = w.Close()
		return nil, err
	}
	return &slot{workspace: w, host: host, unpin: p.slotCores.pin(host)}, nil
}

func (p *Program) runIn(ctx context.Context, s *slot, input []byte, limits Limits) (o Outcome, reusable bool, err error) {
	if wanted := limits.setting(); s.spec == nil || s.setting != wanted {
		how, err := p.cold(ctx, wanted)
		if err != nil {
			return o, false, err
		}
		how.argv = slices.Concat(how.argv, s.arguments)
		s.spec, s.setting = s.workspace.spec(how, wanted), wanted
	}
	if err := s.reset(input, p.late.all()); err != nil {
		return o, false, cannotPrepare.With("cause", err)
	}
	bounds := limits.bounds(p.Language)
	bounds.OutputFiles = s.outputs
	exit, seen, err := process.Run(ctx, s.host, s.streams, s.spec, bounds)
	if err != nil {
		return o, false, err
	}
	o = p.outcome(s.workspace, exit, seen, bounds)
	if exit.Fault == process.MissingLibrary || p.Language == Java && !exit.OK() && p.jvmFailedToStart(o) {
		return o, false, neverStarted.With("cause", exit.Fault+string(o.Stdout)+string(o.Stderr))
	}
	if limits.MergeStderr {
		o.Stdout = p.inLearnersTerms(o.Stdout, s.folder)
	}
	return o, seen.Breach == process.None, nil
}

func (s *slot) Close() error {
	s.host.Close()
	s.unpin()
	return s.workspace.Close()
}

// NeedsMoreStack reports whether the program finishes within the limits, but not with this stack.
func (p *Program) NeedsMoreStack(ctx context.Context, input []byte, limits Limits, stack int64) (bool, error) {
	cramped := limits
	cramped.Stack = stack
	outcome, err := p.Run(ctx, input, cramped)
	if err != nil || outcome.Status != Crashed {
		return false, err
	}
	outcome, err = p.Run(ctx, input, limits)
	return err == nil && outcome.Status == Finished, err
}
