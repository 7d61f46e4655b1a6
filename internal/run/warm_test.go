//go:build slow

package run_test

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"sangeo/internal/build"
	"sangeo/internal/build/buildtest"
	"sangeo/internal/run"
	"sangeo/internal/toolchain"
)

// A habit is a program that a warm runner could get wrong.
type habit struct {
	source string
	spoils bool // it may cost its runner; any other must be served by one runner throughout
}

func wantSame(t *testing.T, cold, warm run.Outcome) {
	t.Helper()
	if cold.Status != warm.Status || cold.Cause != warm.Cause || !bytes.Equal(cold.Stdout, warm.Stdout) {
		t.Errorf("cold: %d %q %.200q\nwarm: %d %q %.200q\n%.900s", cold.Status, cold.Cause, cold.Stdout, warm.Status, warm.Cause, warm.Stdout, warm.Stderr)
	}
}

func testHabit(t *testing.T, p *build.Program, spoils bool) {
	t.Helper()
	inputs := []string{"12 345\n6\n", "7\n8\n"}
	cold := []run.Outcome{buildtest.Run(t, p.Run, inputs[0], buildtest.Roomy), buildtest.Run(t, p.Run, inputs[1], buildtest.Roomy)}
	if crashes := strings.Contains(t.Name(), "crash"); crashes != (cold[0].Status == run.Crashed) || !crashes && len(cold[0].Stdout) == 0 {
		t.Fatalf("the test's program is faulty: %+v\n%s", cold[0].Status, cold[0].Stderr)
	}
	for i := range 4 {
		wantSame(t, cold[i%2], buildtest.Run(t, p.RunWarm, inputs[i%2], buildtest.Roomy))
	}
	if !spoils && p.Served() != 4 {
		t.Errorf("one runner should have served 4 cases, not %d", p.Served())
	}
}

var pythonHabits = map[string]habit{
	"input":      {source: "print(input('? '))"},
	"buffer":     {source: "import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read())"},
	"open0":      {source: "print(*open(0))"},
	"open1":      {source: "write = open(1, 'w').write\nwrite(input())"},
	"fstat":      {source: "import io, os\nprint(io.BytesIO(os.read(0, os.fstat(0).st_size)).readline())"},
	"exit":       {source: "print(input())\nexit()\nprint(0)"},
	"closed":     {source: "import sys\nprint(input())\nsys.stdin.close()\nsys.stdout.close()"},
	"guard":      {source: "if __name__ == '__main__':\n  import __main__\n  a = input()\n  print(__main__.a)"},
	"atexit":     {source: "import atexit, io, sys\nsys.stdout = b = io.StringIO()\natexit.register(lambda: sys.__stdout__.write(b.getvalue()))\nprint(input())"},
	"limit":      {source: "import sys\nprint(sys.getrecursionlimit())\nsys.setrecursionlimit(5000)\nprint(sys.getrecursionlimit())"},
	"depth":      {source: "import sys\ndef f(n):\n  try: return f(n + 1)\n  except RecursionError: return n\nprint(sys.implementation.name != 'cpython' or f(0))"},
	"thread":     {source: "import threading, time\ndef main():\n  time.sleep(0.02)\n  print(input())\nthreading.stack_size(1 << 26)\nthreading.Thread(target=main).start()"},
	"globals":    {source: "try: seen += 1\nexcept NameError: seen = 1\ndef f(a=[]):\n  a.append(1)\n  return a\nprint(seen, f())"},
	"classes":    {source: "from dataclasses import dataclass\nfrom collections import namedtuple, Counter\n@dataclass\nclass A:\n  x: int\nprint(A(1), namedtuple('P', 'x')(2), Counter(input()).most_common(1))"},
	"sets":       {source: "print({'shark', 'fish', 'scent', input()})"},
	"crash":      {source: "print(input())\nraise ValueError"},
	"crash-text": {source: "raise SystemExit('no')"},
	"builtins":   {"import builtins\nbuiltins.seen = getattr(builtins, 'seen', 0) + 1\nprint(seen)", true},
	"dunder":     {"print(len('a'))\n__builtins__.len = lambda _: 9", true},
	"module":     {"import math\nmath.pi += 1\nprint(math.pi)", true},
	"by-string":  {"m = __import__('math')\nm.pi += 1\nprint(m.pi)", true},
	"class":      {"from collections import Counter\nCounter.seen = getattr(Counter, 'seen', 0) + 1\nprint(Counter.seen)", true},
	"list":       {"import sys\nsys.argv.append('a')\nprint(len(sys.argv))", true},
	"environ":    {"import os\nprint(os.environ.get('SEEN'))\nos.environ['SEEN'] = '1'", true},
	"decimal":    {"import decimal\ndecimal.getcontext().prec -= 1\nprint(decimal.Decimal(1) / 3)", true},
	"digits":     {"import sys\nprint(sys.getswitchinterval())\nsys.setswitchinterval(1)", true},
	"daemon":     {"import threading, time\nthreading.Thread(target=time.sleep, args=(9,), daemon=True).start()\nprint(threading.active_count())", true},
	"hard-exit":  {"import os\nprint(input(), flush=True)\nos._exit(0)", true},
}

func TestWarmPythonIsColdPython(t *testing.T) {
	for variant, options := range map[string]build.Options{
		"inline": {}, "fork": {}, "pypy": {PyPy: true},
	} {
		t.Run(variant, func(t *testing.T) {
			if variant == "fork" && runtime.GOOS == "windows" {
				t.Skip("Windows has no fork")
			}
			for name, habit := range pythonHabits {
				t.Run(name, func(t *testing.T) {
					t.Parallel()
					testHabit(t, inMode(variant, buildtest.File(t, buildtest.Write(t, "a.py", habit.source), options)), habit.spoils && variant != "fork")
				})
			}
		})
	}
}

var javaHabits = map[string]habit{
	"statics": {source: `import java.io.*; class Main { static int seen; static final long BIG = 1L << 40;
		static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		static PrintWriter out = new PrintWriter(System.out);
		public static void main(String[] a) throws Exception { out.println(in.readLine() + ++seen * BIG); in.close(); out.close(); } }`},
	"exit": {source: buildtest.InJava(`System.out.println(1); PrintWriter lost = new PrintWriter(System.out); lost.print(2);
		try { System.exit(0); } catch (Throwable t) { System.out.println(3); } finally { lost.flush(); }`)},
	"thread": {source: buildtest.InJava(`new Thread(null, () -> { System.out.println(depth(200000)); System.exit(0); }, "big", 1 << 28).start();`)},
	"descriptors": {source: buildtest.InJava(`OutputStream out = new FileOutputStream(FileDescriptor.out);
		out.write(new FileInputStream(FileDescriptor.in).read()); System.setOut(null); System.setIn(null);`)},
	"crash":        {source: buildtest.InJava(`System.out.println(1); throw new IllegalStateException();`)},
	"crash-static": {source: `class Main { static int a = 1 / "".length(); public static void main(String[] a) {} }`},
	"property":     {buildtest.InJava(`System.out.println(System.setProperty("seen", "1"));`), true},
	"daemon": {buildtest.InJava(`Thread t = new Thread(() -> { try { Thread.sleep(9000); } catch (Exception e) {} });
		System.out.println(1); t.setDaemon(true); t.start();`), true},
	"stubborn":  {buildtest.InJava(`System.out.println(1); while (true) try { System.exit(0); } catch (Throwable t) {}`), true},
	"reflected": {buildtest.InJava(`System.out.println(1); System.class.getMethod("exit", int.class).invoke(null, 0);`), true},
}

// SANGEO_TEST_JDKS lists more JDK homes to try, separated as in PATH.
func TestWarmJavaIsColdJava(t *testing.T) {
	for _, home := range append([]string{""}, filepath.SplitList(os.Getenv("SANGEO_TEST_JDKS"))...) {
		for name, habit := range javaHabits {
			t.Run(filepath.Base(home)+"/"+name, func(t *testing.T) {
				t.Parallel()
				testHabit(t, buildtest.File(t, buildtest.Write(t, "a.java", habit.source), build.Options{Tools: map[toolchain.Language]string{toolchain.Java: home}}), habit.spoils)
			})
		}
	}
}

func TestAHungRunnerIsReplaced(t *testing.T) {
	for name, content := range map[string]string{
		"a.py":   "n = int(input())\nwhile n == 0: pass\nprint(n)",
		"a.java": buildtest.InJava("int n = new Scanner(System.in).nextInt(); while (n == 0) {} System.out.println(n);"),
	} {
		t.Run(name, func(t *testing.T) {
			p, limits := buildtest.Text(t, name, content), run.Limits{Time: 500 * time.Millisecond, Memory: buildtest.Roomy.Memory}
			if got := buildtest.Run(t, p.RunWarm, "0\n", limits); got.Status != run.TimedOut {
				t.Errorf("status %d", got.Status)
			}
			if buildtest.WantOutput(t, buildtest.Run(t, p.RunWarm, "1\n", limits), "1"); p.Served() != 1 {
				t.Errorf("a new runner should have served 1 case, not %d", p.Served())
			}
		})
	}
}

func TestALeakyProgramIsForkedOrElseRunCold(t *testing.T) {
	for mode, staysWarm := range map[string]bool{"": runtime.GOOS != "windows", "inline": false} {
		p := inMode(mode, buildtest.File(t, buildtest.Write(t, "a.py", pythonHabits["builtins"].source), build.Options{}))
		for range 2 * run.MostWasted {
			buildtest.WantOutput(t, buildtest.Run(t, p.RunWarm, "", buildtest.Roomy), "1")
		}
		if p.HasWarm() != staysWarm {
			t.Errorf("in mode %q HasWarm is %t", mode, p.HasWarm())
		}
	}
}
