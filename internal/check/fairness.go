package check

import (
	"context"
	"time"

	"sangeo/internal/run"
)

// confirm repeats a failure that our own haste may have caused, cold and with nothing else running.
func (c *checker) confirm(ctx context.Context, unconfirmed *Trial) (*Trial, error) {
	if unconfirmed.cold && unconfirmed.Verdict != TimeLimit {
		return unconfirmed, nil
	}
	if unconfirmed.Verdict == TimeLimit {
		c.sourceObjections() // its compiler must not compete for the CPU
		return c.runner.tryPastLimit(ctx, unconfirmed.Case, c.Limits)
	}
	trial, err := c.runner.tryCold(ctx, unconfirmed.Case, c.Limits)
	if err == nil && !trial.behavesAs(unconfirmed) {
		c.runner.stopUsingWarm()
	}
	return trial, err
}

// quickLimits give up on a run long before the judge would, yet long after any light input has
// needed. A run that they stop proves nothing, and so never becomes a verdict.
func (c *checker) quickLimits() run.Limits {
	const margin, leastCPU, leastWall = 4, 100 * time.Millisecond, 500 * time.Millisecond
	var cpu, wall time.Duration
	for _, trial := range c.trials {
		if !trial.Verdict.overLimit() && (trial.failed() || !trial.Heavy) {
			cpu, wall = max(cpu, trial.CPU), max(wall, trial.Wall)
		}
	}
	limits := c.Limits
	if cpu == 0 && wall == 0 { // nothing has finished, so the runtime's start-up is unknown
		cpu = leastCPU
	}
	limits.Time = min(limits.Time, leastCPU+margin*cpu)
	limits.Wall = leastWall + max(margin*wall, 2*limits.Time)
	return limits
}
