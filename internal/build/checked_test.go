//go:build slow

package build_test

import (
	"cmp"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"sangeo/internal/build/buildtest"
	"sangeo/internal/lint"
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

func TestUndefinedBehaviourIsNamedWithItsLine(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the libraries' checks differ by system")
	}
	limits := buildtest.Roomy
	limits.Stack = 8 << 20
	for _, way := range []string{"g++", "clang++", "g++ bare"} {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			compiler, bare := strings.CutSuffix(way, " bare")
			p := buildtest.With(t, compiler, "내 코드.cpp", undefinedSource())
			if bare {
				if err := p.CheckBare(t.Context()); err != nil {
					t.Fatal(err)
				}
			}
			for i, kind := range undefinedKinds {
				if bare && kind.needsLibrary {
					continue
				}
				line := firstKindLine + i
				usual := buildtest.Observe(t, p, fmt.Sprint(line, 1), limits)
				usual.Crashed = usual.Crashed || kind.want == "stack overflows" // an optimiser may make a loop of it
				finding := cmp.Or(lint.Recheck(t.Context(), p, usual, limits), &lint.Finding{})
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
	p := buildtest.With(t, "x86_64-w64-mingw32-gcc", "a.c", buildtest.Doublers["a.c"])
	if err := p.CheckBare(t.Context()); err != nil {
		t.Error(err)
	}
}
