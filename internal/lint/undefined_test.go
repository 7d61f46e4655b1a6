//go:build slow

package lint_test

import (
	"strconv"
	"strings"
	"sync"
	"testing"

	"sangeo/internal/build/buildtest"
	"sangeo/internal/lint"
	"sangeo/internal/toolchain"
)

func TestWhatCompilersSeeForThemselves(t *testing.T) {
	for _, test := range []struct{ name, source, want string }{
		{"a.c", "#include <stdio.h>\nint main(void) { int sum;\nprintf(\"%d\", sum); }", "a.c:3: sum is read before"},
		{"a.cpp", "\nint init() {}\nint main() {}", "a.cpp:2: this function ends without"},
		{"legal.c", "int init(void) {}\nint main(void) { init(); return 0; }", ""},
	} {
		for _, compiler := range map[toolchain.Language][]string{toolchain.C: {"gcc", "clang"}, toolchain.Cpp: {"g++", "clang++"}}[toolchain.LanguageOfFile(test.name)] {
			t.Run(compiler+" "+test.name, func(t *testing.T) {
				t.Parallel()
				p := buildtest.With(t, compiler, test.name, test.source)
				finding := lint.Suspicion(p)
				if (finding != nil) != (test.want != "") || finding != nil && (finding.Caught || !strings.Contains(finding.Error(), test.want)) {
					t.Errorf("want %q, got %q", test.want, finding)
				}
			})
		}
	}
}

func TestRecheckTellsOneInputFromAnother(t *testing.T) {
	t.Parallel()
	p := buildtest.Text(t, "a.cpp", "#include <cstdio>\n#include <vector>\nint main() { std::vector<int> v(3); int n; scanf(\"%d\", &n);\nprintf(\"%d\", v[n]); }")
	var group sync.WaitGroup
	for n := range 6 {
		group.Go(func() {
			finding := lint.Recheck(t.Context(), p, lint.Observation{Input: strconv.Itoa(n)}, buildtest.Roomy)
			if caught := finding != nil && finding.Caught; caught != (n >= 3) || caught && !strings.Contains(finding.Error(), "a.cpp:4") {
				t.Errorf("on %d: %v, %q", n, caught, finding)
			}
		})
	}
	group.Wait()
	if lint.Recheck(t.Context(), buildtest.Text(t, "a.py", "print([][1])"), lint.Observation{}, buildtest.Roomy) != nil {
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
			usual := lint.Observation{Input: "5", Expected: "0", Actual: "0", Answered: true}
			if finding := lint.Recheck(t.Context(), buildtest.Text(t, name, buildtest.InC(test.body)), usual, buildtest.Roomy); finding == nil || finding.Caught != test.caught {
				t.Errorf("got %+v", finding)
			}
		})
	}
}
