//go:build slow

package program

import (
	"bytes"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"
)

func TestEveryWayToFail(t *testing.T) {
	brief := Limits{Time: 400 * time.Millisecond, Memory: 64 * megabyte, Output: megabyte}
	small := Limits{Time: 20 * time.Second, Memory: 64 * megabyte, Output: megabyte}
	segfault := map[bool]string{true: "ACCESS_VIOLATION", false: "SIGSEGV"}[runtime.GOOS == "windows"]
	for name, test := range map[string]struct {
		source string
		limits Limits
		want   Outcome
	}{
		"spin.c":      {c("for (volatile int i = 0;; i = 1) {}"), brief, Outcome{Status: TimedOut}},
		"spin.py":     {"while True: pass", brief, Outcome{Status: TimedOut}},
		"spin.java":   {java("while (count >= 0) count ^= 1;"), brief, Outcome{Status: TimedOut}},
		"sleep.py":    {"import time; time.sleep(60)", brief, Outcome{Status: TimedOut, Waited: true}},
		"hog.c":       {c("for (;;) { volatile char *p = malloc(4096); *p = 1; }"), small, Outcome{Status: OutOfMemory}},
		"hog.py":      {"a = []\nwhile True: a.append([0] * 9999)", small, Outcome{Status: OutOfMemory}},
		"hog.java":    {java("List<int[]> a = new ArrayList<>(); while (true) a.add(new int[9999]);"), small, Outcome{Status: OutOfMemory}},
		"hog.js":      {"const a = []; for (;;) a.push(new Array(9999).fill(1))", small, Outcome{Status: OutOfMemory}},
		"flood.c":     {c(`for (;;) puts("shark");`), small, Outcome{Status: OutputFlood}},
		"flood.py":    {"while True: print('shark' * 99)", small, Outcome{Status: OutputFlood}},
		"flood.java":  {java(`while (true) System.out.println(new char[999]);`), small, Outcome{Status: OutputFlood}},
		"null.c":      {c("int *volatile p = 0; *p = 1; printf(\"%d\", *p);"), small, Outcome{Status: Crashed, Cause: segfault}},
		"code.c":      {c("exit(3);"), small, Outcome{Status: Crashed, Cause: "exit code 3"}},
		"code.py":     {"exit(3)", small, Outcome{Status: Crashed, Cause: "exit code 3"}},
		"code.java":   {java("System.exit(3);"), small, Outcome{Status: Crashed, Cause: "exit code 3"}},
		"empty.java":  {"", small, Outcome{Status: Crashed, Cause: "exit code 1"}},
		"index.py":    {"[][0]", small, Outcome{Status: Crashed, Cause: "IndexError"}},
		"index.java":  {java("args[1] = null;"), small, Outcome{Status: Crashed, Cause: "java.lang.ArrayIndexOutOfBoundsException"}},
		"index.js":    {"[][0][0]", small, Outcome{Status: Crashed, Cause: "TypeError"}},
		"index.go":    {"package main\nfunc main() { var a []int; a[0]++ }", small, Outcome{Status: Crashed, Cause: "panic"}},
		"index.rs":    {"fn main() { Vec::<i32>::new().remove(0); }", small, Outcome{Status: Crashed, Cause: "panic"}},
		"deep.py":     {"def f(): f()\nf()", small, Outcome{Status: Crashed, Cause: "RecursionError"}},
		"deep.java":   {java("depth(-1);"), small, Outcome{Status: Crashed, Cause: "java.lang.StackOverflowError"}},
		"thread.java": {java("new Thread(() -> count /= count).start();"), small, Outcome{Status: Crashed, Cause: "java.lang.ArithmeticException"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := build(t, name, test.source)
			for _, how := range []way{p.Run, p.RunWarm} {
				got := run(t, how, "1\n", test.limits)
				if got.Status != test.want.Status || got.Waited != test.want.Waited || got.Cause != test.want.Cause {
					t.Errorf("status %d, waited %t, cause %q; want %+v\n%.500s", got.Status, got.Waited, got.Cause, test.want, got.Stderr)
				}
				if len(got.Stdout) > megabyte || got.Memory > 1024*megabyte {
					t.Errorf("stopped late: %d bytes printed, %d held", len(got.Stdout), got.Memory)
				}
				if strings.HasPrefix(name, "index") && !bytes.Contains(got.Stderr, []byte(name)) || bytes.Contains(bytes.ToLower(got.Stderr), []byte("sangeo_")) {
					t.Errorf("the trace should name the learner's file and nothing of ours:\n%s", got.Stderr)
				}
			}
		})
	}
}

func TestWhatIsNoFault(t *testing.T) {
	tight := Limits{Time: 20 * time.Second, Memory: 32 * megabyte}
	for name, content := range map[string]string{
		"chatty.c":     c(`static char line[65536]; memset(line, 'x', 65535); for (int i = 0; i < 1000; i++) fputs(line, stderr); puts("ok");`),
		"untouched.c":  c(`static volatile char big[400 << 20]; big[7] = 1; puts("ok");`),
		"garbage.java": java(`for (int i = 0; i < 999; i++) count += new int[250000].length; System.out.println("ok");`),
		"array.java":   java(`byte[] a = new byte[28 << 20]; Arrays.fill(a, (byte) 1); System.out.println("ok");`),
		"small.js":     `console.log("ok")`,
		"words.py":     "import sys; print('MemoryError: Exception in thread', file=sys.stderr); print('ok')",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			unread := strings.Repeat("1 ", megabyte)
			got := run(t, build(t, name, content).Run, unread, tight)
			if wantOutput(t, got, "ok"); len(got.Stderr) > megabyte {
				t.Errorf("kept %d bytes of standard error", len(got.Stderr))
			}
		})
	}
}

func TestTheStackIsAsLargeAsTheMemoryLimit(t *testing.T) {
	for name, content := range map[string]string{
		"a.c": "int depth(int n) { volatile char a[99]; a[0] = 1; return n ? depth(n - 1) + a[0] : 0; }\n" +
			c(`int n; scanf("%d", &n); printf("%d", depth(n));`),
		"a.java": java("System.out.println(depth(new Scanner(System.in).nextInt()));"),
		"a.py": "import sys, functools\nsys.setrecursionlimit(10**6)\n" +
			"def depth(n): return n and depth(n - 1) + 1\nprint(depth(int(input())))",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := build(t, name, content)
			wantOutput(t, run(t, p.Run, "300000\n", roomy), "300000")
			wantOutput(t, run(t, p.RunWarm, "300000\n", roomy), "300000")
			if p.Language == Python { // whose newer versions keep their frames off the stack
				return
			}
			for input, want := range map[string]bool{"300000\n": true, "100\n": false} {
				if got, err := p.NeedsMoreStack(t.Context(), []byte(input), roomy, megabyte); got != want || err != nil {
					t.Errorf("NeedsMoreStack(%q) = %t, %v", input, got, err)
				}
			}
		})
	}
}

func TestConcurrentRunsKeepToTheirOwnCases(t *testing.T) {
	for _, name := range []string{"a.c", "a.py", "a.java"} {
		t.Run(name, func(t *testing.T) {
			p := build(t, name, doublers[name])
			var group sync.WaitGroup
			for job := range 4 {
				group.Go(func() {
					for n := job; n < 200; n += 4 {
						got, err := p.RunWarm(t.Context(), fmt.Appendln(nil, n), roomy)
						if wantOutput(t, got, fmt.Sprint(2*n)); err != nil {
							t.Error(err)
						}
					}
				})
			}
			group.Wait()
		})
	}
}

// The threads measure their own CPU time, so neither the cores nor the load matter.
func TestEveryThreadIsCharged(t *testing.T) {
	t.Parallel()
	p := build(t, "Main.java", java(`for (int i = 0; i < 2; i++) new Thread(() -> {
		while (java.lang.management.ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() < 400_000_000) {} }).start();`))
	if o := run(t, p.Run, "", roomy); o.Status != Finished || o.CPU < 780*time.Millisecond {
		t.Errorf("status %d after %v", o.Status, o.CPU)
	}
}
