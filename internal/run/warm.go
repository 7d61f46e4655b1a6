package run

import "context"

// Giving up on warm runs: a runner that serves fewer than worthwhile cases cost more than it saved.
const (
	worthwhile = 2
	mostWasted = 8
)

// HasWarm reports whether RunWarm does any more than call Run. It turns false for a program that
// spoils one runner after another.
func (p *Program) HasWarm() bool { return p.Warm != nil && p.wasted.Load() < mostWasted }

// RunWarm is Run without the runtime's start-up. Its times and memory are not a judge's, and a
// failure should be confirmed by Run. Where no runner can serve the case, it calls Run.
func (p *Program) RunWarm(ctx context.Context, input []byte, limits Limits) (Outcome, error) {
	if !p.HasWarm() || limits.MergeStderr || ctx.Err() != nil {
		return p.Run(ctx, input, limits)
	}
	r, err := p.runnerFor(ctx, limits.setting())
	if err != nil {
		if ctx.Err() == nil {
			p.wasted.Store(mostWasted)
		}
		return p.Run(ctx, input, limits)
	}
	outcome, fit, err := p.serve(ctx, r, input, limits)
	switch {
	case r.served == worthwhile && p.HasWarm():
		p.wasted.Store(0)
	case r.served < worthwhile && !fit && r.forewarned && ctx.Err() == nil && outcome.Status != TimedOut:
		p.wasted.Add(1)
	}
	p.runners.giveBack(r, fit)
	if err != nil || missingFile(outcome) != "" {
		return p.Run(ctx, input, limits)
	}
	return outcome, nil
}

func (p *Program) runnerFor(ctx context.Context, s Setting) (*runner, error) {
	for r, ok := p.runners.Take(); ok; r, ok = p.runners.Take() {
		if r.setting == s {
			return r, nil
		}
		_ = r.Close()
	}
	return p.startRunner(ctx, s)
}
