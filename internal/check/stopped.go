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
func (q *inquiry) explainStop(ctx context.Context) error {
	if !fitsOnPaper(q.failure.Instance) && !q.failure.Heavy && !q.failure.justLate {
		if err := q.shrinkStop(ctx); err != nil {
			return err
		}
	}
	if reason, unsure := problem.Doubt(q.best.Instance); unsure {
		q.hint(hintDoubtful.With("reason", reason))
	}
	switch {
	case q.best.justLate:
		q.hint(hintJustLate.With("time", Seconds(q.best.CPU), "limit", Seconds(q.Limits.Time)))
		return q.explainSlowness(ctx)
	case q.best.Waited:
		q.hint(hintWaited.With())
	case q.best.Verdict == OutputLimit:
		q.hint(hintFlood.With())
	case fitsOnPaper(q.best.Instance) && q.best.Verdict == TimeLimit:
		q.hint(hintEndless.With("count", q.report.Right))
	case fitsOnPaper(q.best.Instance):
		q.hint(hintBottomless.With("count", q.report.Right))
	default:
		return q.explainSlowness(ctx)
	}
	return nil
}

func (q *inquiry) explainSlowness(ctx context.Context) error {
	if !fitsOnPaper(q.best.Instance) {
		q.hint(hintOnlyHeavy.With("count", q.report.Right))
		if err := q.measureGrowth(ctx); err != nil {
			return err
		}
	}
	return q.suggestPyPy(ctx)
}

// shrinkStop keeps a smaller input only if it fits on paper and goes over the judge's own limit.
func (q *inquiry) shrinkStop(ctx context.Context) error {
	q.begin(Shrinking, hangTime)
	err := q.shrink(ctx, nil)
	small := q.best
	if q.best = q.failure; err != nil || !fitsOnPaper(small.Instance) {
		return err
	}
	trial, err := q.bench.tryCold(ctx, small.Case, q.Limits)
	if err == nil && trial.Verdict == q.failure.Verdict {
		q.best = trial
		q.accuse(trial)
	}
	return err
}

// measureGrowth climbs the problem's ladder of sizes, one run at a time.
func (q *inquiry) measureGrowth(ctx context.Context) error {
	growth := q.problem.Growth
	if growth.Ladder == nil {
		return nil
	}
	const longestRung = 1500 * time.Millisecond
	limits := q.Limits
	limits.Time = min(limits.Time, longestRung)
	var climbed []rung
	for _, step := range growth.Ladder() {
		q.runs++
		q.progress(Diagnosing, q.runs)
		trial, err := q.bench.tryCold(ctx, problem.Case{Instance: step.Instance}, limits)
		if err != nil {
			return err
		}
		if climbed = append(climbed, rung{step.Size, trial}); !trial.answered() {
			break
		}
	}
	q.hint(describeGrowth(growth.Size, climbed, q.failure.Verdict == MemoryLimit))
	q.hint(growth.Cause.With())
	return nil
}

type rung struct {
	size int
	*Trial
}

func describeGrowth(name string, climbed []rung, ofMemory bool) text.Message {
	const mostShown = 4
	var steps []string
	for _, r := range climbed[max(len(climbed)-mostShown, 0):] {
		cost := Seconds(r.CPU)
		if ofMemory {
			cost = Megabytes(r.Memory)
		}
		if r.Verdict.overLimit() {
			cost = "> " + cost
		}
		steps = append(steps, name+"="+strconv.Itoa(r.size)+": "+cost)
	}
	if factor, clear := growthFactor(climbed); clear && !ofMemory {
		return hintGrowthFactor.With("steps", strings.Join(steps, ", "), "factor", strconv.FormatFloat(factor, 'f', 1, 64), "name", name)
	}
	return hintGrowth.With("name", name, "steps", strings.Join(steps, ", "))
}

// growthFactor compares the last two runs that finished, less the start-up that the first shows.
func growthFactor(climbed []rung) (perStep float64, clear bool) {
	const measurable, notable = 20 * time.Millisecond, 1.3
	if last := len(climbed) - 1; !climbed[last].answered() {
		climbed = climbed[:last]
	}
	if len(climbed) < 3 {
		return 0, false
	}
	startUp, lower, upper := climbed[0].CPU, climbed[len(climbed)-2], climbed[len(climbed)-1]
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
