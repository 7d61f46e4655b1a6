package program

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"runtime"
	"testing"
	"time"
)

func TestMemoryIsTheProgramsOwn(t *testing.T) {
	ballast := bytes.Repeat([]byte{1}, 200*megabyte)
	p := build(t, "a.c", c(`int n; scanf("%d", &n); volatile char *p = malloc(n << 20); for (int i = 0; i < n << 20; i += 512) p[i] = 1;`))
	for _, size := range []int64{80, 1} {
		if got := run(t, p.Run, fmt.Sprintln(size), roomy).Memory / megabyte; got < size-5 || got > size+30 {
			t.Errorf("%d MB were measured as %d MB", size, got)
		}
	}
	runtime.KeepAlive(ballast)
}

func TestMergedStreamsKeepTheirOrder(t *testing.T) {
	merged := roomy
	merged.MergeStderr = true
	p := build(t, "a.py", "import sys\nprint(1)\nprint(2, file=sys.stderr)\nprint(3)")
	wantOutput(t, run(t, p.RunWarm, "", merged), "1 2 3")
	wantOutput(t, run(t, p.Run, "", roomy), "1 3")
}

func TestCancellingIsNoVerdict(t *testing.T) {
	p := build(t, "a.py", "if input() == 'spin':\n  while True: pass\nprint('ok')")
	for _, how := range []way{p.Run, p.RunWarm} {
		ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
		if _, err := how(ctx, []byte("spin\n"), roomy); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
		cancel()
		wantOutput(t, run(t, how, "go\n", roomy), "ok")
	}
}
