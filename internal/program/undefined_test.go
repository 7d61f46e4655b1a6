//go:build slow

package program

import (
	"cmp"
	"fmt"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"testing"
)

// undefinedKinds is one source, so that each compiler builds it once. The input picks a kind by its line.
var undefinedKinds = []struct {
	statement, want string
	needsLibrary    bool // only AddressSanitizer sees it
}{
	{statement: `out = table[one + 3];`, want: "index 4 is outside an array of 4"},
	{statement: `out = grid[1][-one];`, want: "index -1 is outside an array of 3"},
	{statement: `vector<int> v(3); out = v[one + 2];`, want: "outside a vector"},
	{statement: `queue<int> q; out = q.front();`, want: "empty container"},
	{statement: `out = 2147483647; out += one;`, want: "too large for its integer type"},
	{statement: `out = 7 / (one - 1);`, want: "divided by 0"},
	{statement: `out = 1 << (one + 40);`, want: "a shift"},
	{statement: `int *p = one ? nullptr : table; out = *p;`, want: "null pointer"},
	{statement: `int *volatile p = table; out = p[one * 400000000L];`, want: "segmentation fault"},
	{statement: `vector<int> v; out = v.at(one);`, want: "aborts here"},
	{statement: `struct L { static int f(int n) { if (n > 5) return 1; } }; out = L::f(one);`, want: "without returning"},
	{statement: `int a[3]; a[0] = 0; out = table[a[one]];`, want: "never set"},
	{statement: `int *p = new int[2]; out = p[one + 1];`, want: "outside an array", needsLibrary: true},
	{statement: `vector<int> v(1); int &r = v[0]; v.resize(99); out = r;`, want: "after it is gone", needsLibrary: true},
	{statement: `memset(table, 0, 20 * one);`, want: "outside an array", needsLibrary: true},
	{statement: `struct L { static int f(int n) { volatile char a[999]; a[0] = 1; int r = f(n + 1); return r + a[0]; } }; out = L::f(1);`, want: "stack overflows", needsLibrary: true},
	// What right programs do.
	{statement: `fill(&grid[0][0], &grid[3][0], one); fill(grid[0], grid[3], one); out = grid[2][2];`},
	{statement: `int *leaked = new int[9](); out = leaked[one] ^ (one << 31) ^ (-one << 1);`},
	{statement: `int found; for (int i = 0; i < one; i++) if (!table[i]) found = i; out = found;`},
	{statement: `unsigned hash = 4000000000u; out = hash * 31 * one; string s = "a"; out += s[s.size()];`},
}

const firstKindLine = 10

func undefinedSource() string {
	source := "#include <algorithm>\n#include <cstdio>\n#include <cstring>\n#include <queue>\n#include <string>\n#include <vector>\n" +
		"using namespace std; int table[4], grid[3][3];\nint main() { int line, one, out = 0;\nscanf(\"%d %d\", &line, &one);\n"
	for _, kind := range undefinedKinds {
		source += "if (line == __LINE__) { " + kind.statement + " }\n"
	}
	return source + `printf("%d", out); }`
}

func observe(t *testing.T, p *Program, input string, limits Limits) Observation {
	o := run(t, p.Run, input, limits)
	output := string(o.Stdout)
	return Observation{Input: input, Expected: output, Actual: output, Answered: o.Status == Finished, Crashed: o.Status == Crashed}
}

func buildWith(t *testing.T, compiler, name, source string) *Program {
	if _, err := exec.LookPath(compiler); err != nil {
		t.Skip(err)
	}
	return buildFile(t, write(t, name, source), Options{Tools: map[Language]string{C: compiler, Cpp: compiler}})
}

func TestUndefinedBehaviourIsNamedWithItsLine(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the libraries' checks differ by system")
	}
	limits := roomy
	limits.Stack = 8 * megabyte
	for _, way := range []string{"g++", "clang++", "g++ bare"} {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			compiler, bare := strings.CutSuffix(way, " bare")
			p := buildWith(t, compiler, "내 코드.cpp", undefinedSource())
			if bare {
				folder, err := p.compileChecked(t.Context(), p.bareRecipe())
				if err != nil {
					t.Fatal(err)
				}
				p.checkedOnce.Do(func() { p.checked = p.twinIn(folder) })
			}
			for i, kind := range undefinedKinds {
				if bare && kind.needsLibrary {
					continue
				}
				line := firstKindLine + i
				usual := observe(t, p, fmt.Sprint(line, 1), limits)
				usual.Crashed = usual.Crashed || kind.want == "stack overflows" // an optimiser may make a loop of it
				finding := cmp.Or(p.Recheck(t.Context(), usual, limits), &Finding{})
				got, found := finding.Error(), finding.Caught
				named := strings.HasPrefix(got, fmt.Sprintf("내 코드.cpp:%d: ", line)) && strings.Contains(got, kind.want)
				if found != (kind.want != "") || found && !named {
					t.Errorf("line %d, %s\nwant %q, got %q", line, kind.statement, kind.want, got)
				}
			}
		})
	}
}

func TestMinGWLinksTheCheckedBuild(t *testing.T) {
	t.Parallel()
	p := buildWith(t, "x86_64-w64-mingw32-gcc", "a.c", doublers["a.c"])
	if _, err := p.compileChecked(t.Context(), p.bareRecipe()); err != nil {
		t.Error(err)
	}
}

func TestWhatCompilersSeeForThemselves(t *testing.T) {
	for _, test := range []struct{ name, source, want string }{
		{"a.c", "#include <stdio.h>\nint main(void) { int sum;\nprintf(\"%d\", sum); }", "a.c:3: sum is read before"},
		{"a.cpp", "\nint init() {}\nint main() {}", "a.cpp:2: this function ends without"},
		{"legal.c", "int init(void) {}\nint main(void) { init(); return 0; }", ""},
	} {
		for _, compiler := range map[Language][]string{C: {"gcc", "clang"}, Cpp: {"g++", "clang++"}}[languageOfFile(test.name)] {
			t.Run(compiler+" "+test.name, func(t *testing.T) {
				t.Parallel()
				p := buildWith(t, compiler, test.name, test.source)
				finding := p.Suspicion()
				if (finding != nil) != (test.want != "") || finding != nil && (finding.Caught || !strings.Contains(finding.Error(), test.want)) {
					t.Errorf("want %q, got %q", test.want, finding)
				}
			})
		}
	}
}

func TestUndefinedOnTellsOneInputFromAnother(t *testing.T) {
	t.Parallel()
	p := build(t, "a.cpp", "#include <cstdio>\n#include <vector>\nint main() { std::vector<int> v(3); int n; scanf(\"%d\", &n);\nprintf(\"%d\", v[n]); }")
	var group sync.WaitGroup
	for n := range 6 {
		group.Go(func() {
			finding, caught := p.UndefinedOn(t.Context(), fmt.Append(nil, n), roomy)
			if caught != (n >= 3) || caught && !strings.Contains(finding.Error(), "a.cpp:4") {
				t.Errorf("on %d: %v, %q", n, caught, finding)
			}
		})
	}
	group.Wait()
	if _, caught := build(t, "a.py", "print([][1])").UndefinedOn(t.Context(), nil, roomy); caught {
		t.Error("Python has no undefined behaviour")
	}
}

func TestAnotherAnswerIsACatchOnlyIfItRestsOnGarbage(t *testing.T) {
	for name, test := range map[string]struct {
		body   string
		caught bool
	}{
		"garbage.c": {`int a[9], n; scanf("%d", &n); a[0] = 1; printf("%d", a[n]);`, true},
		"macro.c":   {"#ifdef __OPTIMIZE__\nputs(\"0\");\n#else\nputs(\"1\");\n#endif", false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			usual := Observation{Input: "5", Expected: "0", Actual: "0", Answered: true}
			if finding := build(t, name, c(test.body)).Recheck(t.Context(), usual, roomy); finding == nil || finding.Caught != test.caught {
				t.Errorf("got %+v", finding)
			}
		})
	}
}
