package program

import "context"

type runner = slot

type streak struct{}

// HasWarm reports whether RunWarm is any quicker than Run.
func (p *Program) HasWarm() bool { return p.warm != nil }

// RunWarm runs the program without its runtime's start-up, where it can.
func (p *Program) RunWarm(ctx context.Context, input []byte, limits Limits) (Outcome, error) {
	return p.Run(ctx, input, limits)
}
