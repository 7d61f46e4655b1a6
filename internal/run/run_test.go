//go:build slow

package run_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"runtime"
	"testing"
	"time"

	"sangeo/internal/build/buildtest"
)

func TestMemoryIsTheProgramsOwn(t *testing.T) {
	ballast := bytes.Repeat([]byte{1}, 200<<20)
	p := buildtest.Text(t, "a.c", buildtest.InC(`int n; scanf("%d", &n); volatile char *p = malloc(n << 20); for (int i = 0; i < n << 20; i += 512) p[i] = 1;`))
	for _, size := range []int64{80, 1} {
		if got := buildtest.Run(t, p.Run, fmt.Sprintln(size), buildtest.Roomy).Memory >> 20; got < size-5 || got > size+30 {
			t.Errorf("%d MB were measured as %d MB", size, got)
		}
	}
	runtime.KeepAlive(ballast)
}

func TestMergedStreamsKeepTheirOrder(t *testing.T) {
	merged := buildtest.Roomy
	merged.MergeStderr = true
	p := buildtest.Text(t, "a.py", "import sys\nprint(1)\nprint(2, file=sys.stderr)\nprint(3)")
	buildtest.WantOutput(t, buildtest.Run(t, p.RunWarm, "", merged), "1 2 3")
	buildtest.WantOutput(t, buildtest.Run(t, p.Run, "", buildtest.Roomy), "1 3")
}

func TestCancellingIsNoVerdict(t *testing.T) {
	p := buildtest.Text(t, "a.py", "if input() == 'spin':\n  while True: pass\nprint('ok')")
	for _, how := range []buildtest.Way{p.Run, p.RunWarm} {
		ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
		if _, err := how(ctx, []byte("spin\n"), buildtest.Roomy); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
		cancel()
		buildtest.WantOutput(t, buildtest.Run(t, how, "go\n", buildtest.Roomy), "ok")
	}
}
