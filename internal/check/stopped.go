package check

import (
	"context"
	"math"
	"strconv"
	"strings"
	"time"

	"sangeo/internal/problem"
	"sangeo/internal/text"
)

// explainStop looks into a run that went over a limit. On a small input that is an endless loop;
// on a large one, a slow method.
func (inv *investigation) explainStop(ctx context.Context) error {
	if !inv.failure.Instance.FitsOnPaper() && !inv.failure.Heavy && !inv.failure.justLate {
		if err := inv.shrinkStop(ctx); err != nil {
			return err
		}
	}
	if reason, unsure := inv.best.Instance.Doubt(); unsure {
		inv.hint(hintDoubtful.With("reason", reason))
	}
	switch {
	case inv.best.justLate:
		inv.hint(hintJustLate.With("time", Seconds(inv.best.CPU), "limit", Seconds(inv.Limits.Time)))
		return inv.explainSlowness(ctx)
	case inv.best.Waited:
		inv.hint(hintWaited.With())
	case inv.best.Verdict == OutputLimit:
		inv.hint(hintFlood.With())
	case inv.best.Instance.FitsOnPaper() && inv.best.Verdict == TimeLimit:
		inv.hint(hintEndless.With("count", inv.report.Right))
	case inv.best.Instance.FitsOnPaper():
		inv.hint(hintBottomless.With("count", inv.report.Right))
	default:
		return inv.explainSlowness(ctx)
	}
	return nil
}

func (inv *investigation) explainSlowness(ctx context.Context) error {
	if !inv.best.Instance.FitsOnPaper() {
		inv.hint(hintOnlyHeavy.With("count", inv.report.Right))
		if err := inv.measureGrowth(ctx); err != nil {
			return err
		}
	}
	return inv.suggestPyPy(ctx)
}

// shrinkStop keeps a smaller input only if it fits on paper and goes over the judge's own limit.
func (inv *investigation) shrinkStop(ctx context.Context) error {
	inv.begin(Shrinking, hangTime)
	err := inv.shrink(ctx, nil)
	small := inv.best
	if inv.best = inv.failure; err != nil || !small.Instance.FitsOnPaper() {
		return err
	}
	trial, err := orSkipped(inv.runner.tryCold(ctx, small.Case, inv.Limits))
	if err == nil && inv.excused(trial) == nil && trial.Verdict == inv.failure.Verdict {
		inv.best = trial
		inv.setFailure(trial)
	}
	return err
}

// measureGrowth goes through the problem's growing sizes, one run at a time.
func (inv *investigation) measureGrowth(ctx context.Context) error {
	growth := inv.problem.Growth
	if growth.Steps == nil {
		return nil
	}
	const longestStep = 1500 * time.Millisecond
	limits := inv.Limits
	limits.Time = min(limits.Time, longestStep)
	var measured []growthStep
	for _, size := range growth.Steps {
		instance, err := inv.problem.GrowthInput(size)
		if err != nil {
			return err
		}
		inv.runs++
		inv.progress(Diagnosing, inv.runs)
		trial, err := inv.runner.tryCold(ctx, problem.Case{Instance: instance}, limits)
		if err != nil {
			return err
		}
		if measured = append(measured, growthStep{size, trial}); !trial.answered() {
			break
		}
	}
	inv.hint(describeGrowth(growth.Size, measured, inv.failure.Verdict == MemoryLimit))
	inv.hint(inv.problem.Manual().TooSlow.With())
	return nil
}

type growthStep struct {
	size int
	*Trial
}

func describeGrowth(name string, measured []growthStep, ofMemory bool) text.Message {
	const mostShown = 4
	var steps []string
	for _, r := range measured[max(len(measured)-mostShown, 0):] {
		cost := Seconds(r.CPU)
		if ofMemory {
			cost = Megabytes(r.Memory)
		}
		if r.Verdict.overLimit() {
			cost = "> " + cost
		}
		steps = append(steps, name+"="+strconv.Itoa(r.size)+": "+cost)
	}
	if factor, clear := growthFactor(measured); clear && !ofMemory {
		return hintGrowthFactor.With("steps", strings.Join(steps, ", "), "factor", strconv.FormatFloat(factor, 'f', 1, 64), "name", name)
	}
	return hintGrowth.With("name", name, "steps", strings.Join(steps, ", "))
}

// growthFactor compares the last two runs that finished, less the start-up that the first shows.
func growthFactor(measured []growthStep) (perStep float64, clear bool) {
	const measurable, notable = 20 * time.Millisecond, 1.3
	if last := len(measured) - 1; !measured[last].answered() {
		measured = measured[:last]
	}
	if len(measured) < 3 {
		return 0, false
	}
	startUp, lower, upper := measured[0].CPU, measured[len(measured)-2], measured[len(measured)-1]
	perStep = math.Pow(float64(upper.CPU-startUp)/float64(lower.CPU-startUp), 1/float64(upper.size-lower.size))
	return perStep, lower.CPU-startUp >= measurable && perStep >= notable
}

// Seconds writes a time as reports do.
func Seconds(length time.Duration) string {
	if length < time.Second {
		return strconv.FormatInt(max(length.Milliseconds(), 1), 10) + " ms"
	}
	// One division, since the sum inside Duration.Seconds gives 2.2800000000000002.
	return strconv.FormatFloat(float64(length.Round(10*time.Millisecond))/float64(time.Second), 'f', -1, 64) + " s"
}

// Megabytes writes an amount of memory as reports do.
func Megabytes(bytes int64) string { return strconv.FormatInt((bytes+1<<20-1)>>20, 10) + " MB" }
