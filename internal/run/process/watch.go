package process

import (
	"context"
	"os"
	"sync"
	"time"
)

// Bounds are the points at which a running tree is killed.
type Bounds struct {
	CPU, Wall      time.Duration
	Memory, Output int64

	// Patient lets a tree pass Wall while it has been computing for a tenth of the time: it is
	// starved by a busy machine, not asleep, and the CPU bound will catch it.
	Patient bool
	// Resumed leaves out the CPU time that the tree had used before the first sample.
	Resumed bool
	// Seldom samples a tenth as often, for a tool that is trusted to keep far within its bounds.
	Seldom bool
	// OutputFiles count towards Output.
	OutputFiles []string
}

// A Breach is why a tree was killed.
type Breach int

// The breaches.
const (
	None Breach = iota
	OverCPU
	OverWall
	OverMemory
	OverOutput
	Cancelled
)

// A Report is what a watcher saw.
type Report struct {
	Usage  // at the last sample
	Wall   time.Duration
	Breach Breach
}

func (b Bounds) interval() time.Duration {
	if b.Seldom {
		return 100 * time.Millisecond
	}
	return 10 * time.Millisecond
}

// A Watcher samples a running tree and kills it at the first breach. A run that ends before the
// first sample costs only a timer.
type Watcher struct {
	ctx     context.Context
	host    *Host
	streams *Streams
	bounds  Bounds
	began   time.Time

	mu       sync.Mutex
	timer    *time.Timer // nil once stopped
	report   Report
	samples  int
	baseline time.Duration
}

// Watch starts watching the host's tree.
func Watch(ctx context.Context, host *Host, streams *Streams, bounds Bounds) *Watcher {
	w := &Watcher{ctx: ctx, host: host, streams: streams, bounds: bounds, began: time.Now()}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.timer = time.AfterFunc(bounds.interval(), w.tick)
	return w
}

// Stop ends the watch. After a breach the host is spent and must be closed.
func (w *Watcher) Stop() Report {
	wall := time.Since(w.began)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.timer.Stop()
	w.timer = nil
	w.report.Wall = wall
	return w.report
}

func (w *Watcher) tick() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.timer == nil {
		return
	}
	if w.report.Breach = w.sample(); w.report.Breach != None {
		w.host.Kill()
		return
	}
	w.streams.trim()
	w.timer.Reset(w.bounds.interval())
}

func (w *Watcher) sample() Breach {
	previous, usage, wall := w.report.Usage, w.host.Usage(), time.Since(w.began)
	if w.samples++; w.samples == 1 && w.bounds.Resumed {
		w.baseline = usage.CPU
	}
	usage.CPU = max(previous.CPU, usage.CPU-w.baseline)
	w.report.Usage = usage
	switch {
	case w.ctx.Err() != nil:
		return Cancelled
	case min(previous.Memory, usage.Memory) > w.bounds.Memory: // twice, as a fork briefly counts double
		return OverMemory
	case w.outputSize() > w.bounds.Output:
		return OverOutput
	case usage.CPU > w.bounds.CPU:
		return OverCPU
	case wall > w.bounds.Wall && (!w.bounds.Patient || usage.CPU < wall/10):
		return OverWall
	}
	return None
}

func (w *Watcher) outputSize() int64 {
	size := w.streams.OutputSize()
	for _, path := range w.bounds.OutputFiles {
		if info, err := os.Stat(path); err == nil {
			size = max(size, info.Size())
		}
	}
	return size
}

// Run runs one tree to its end under watch.
func Run(ctx context.Context, host *Host, streams *Streams, spec *Spec, bounds Bounds) (Exit, Report, error) {
	if err := host.Start(spec); err != nil {
		return Exit{}, Report{}, err
	}
	watcher := Watch(ctx, host, streams, bounds)
	exit, err := host.Wait()
	report := watcher.Stop()
	if report.Breach == Cancelled {
		err = ctx.Err()
	}
	return exit, report, err
}
