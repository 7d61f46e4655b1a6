package check

import (
	"context"
	"time"

	"sangeo/internal/program"
)

// confirm repeats a failure that our own haste may have caused, cold and with nothing else running.
func (c *checker) confirm(ctx context.Context, suspect *Trial) (*Trial, error) {
	if suspect.cold && suspect.Verdict != TimeLimit {
		return suspect, nil
	}
	if suspect.Verdict == TimeLimit {
		c.sourceWarnings() // its compiler must not compete for the CPU
		return c.bench.tryPastLimit(ctx, suspect.Case, c.Limits)
	}
	trial, err := c.bench.tryCold(ctx, suspect.Case, c.Limits)
	if err == nil && !trial.behavesAs(suspect) {
		c.bench.distrustWarm()
	}
	return trial, err
}

// quickLimits give up on a run long before the judge would, yet long after any light input has
// needed. A run that they stop proves nothing, and so never becomes a verdict.
func (c *checker) quickLimits() program.Limits {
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
