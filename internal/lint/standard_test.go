//go:build slow

package lint_test

import (
	"errors"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"sangeo/internal/build"
	"sangeo/internal/build/buildtest"
	"sangeo/internal/lint"
	"sangeo/internal/problem"
	"sangeo/internal/scratch"
	"sangeo/internal/text"
)

const allHeadersUsed = "#include <bits/stdc++.h>\nusing namespace std;\n"

func inEnglish(messages []text.Message) string {
	return strings.Join(text.All(messages, text.English), "\n")
}

func TestAClashUnderEveryStandardIsACompileError(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("link comes from glibc's headers")
	}
	t.Parallel()
	_, err := buildtest.TryBuild(t, buildtest.Write(t, "a.cpp", allHeadersUsed+"int link[4];\nint main() { return link[0]; }"), build.Options{})
	if output, _ := build.Rejection(err); !strings.Contains(output, "a.cpp:3") {
		t.Errorf("got %v", err)
	}
}

func TestASourceIsToldWhichStandardItNeeds(t *testing.T) {
	t.Parallel()
	p := buildtest.Text(t, "a.cpp", allHeadersUsed+"int visit[3];\nint main() { cout << visit[0]; }")
	buildtest.WantOutput(t, buildtest.Run(t, p.Run, "", buildtest.Roomy), "0")
	if got := objections(t, p, &problem.Baekjoon); !strings.Contains(got, "warned: Submit this as C++14") || !strings.Contains(got, "a.cpp:4") {
		t.Errorf("for a judge with a choice: %q", got)
	}
	if got := objections(t, p, &problem.SWEA); got != "" {
		t.Errorf("for a judge with C++14: %v", got)
	}
	p = buildtest.Text(t, "a.cpp", "consteval int zero() { return 0; }\nint main() { return zero(); }")
	if got := objections(t, p, &problem.Baekjoon); !strings.Contains(got, "warned: Submit this as C++20") {
		t.Errorf("got %q", got)
	}
}

func TestAWarningIsNoFailureToCompile(t *testing.T) {
	t.Parallel()
	p := buildtest.Text(t, "a.cpp", "struct P { int a, b; };\nint main(int n, char **) { long wide = n; auto [a, error] = P{wide, 0}; return error; }")
	if got := objections(t, p, &problem.SWEA); !strings.Contains(got, "compiles as that here") {
		t.Errorf("got %q", got)
	}
}

func TestProjectsAndHugeArraysAreToldWhatToDo(t *testing.T) {
	for name, test := range map[string]struct{ source, neighbour, want string }{
		"missing pch":    {"#include \"pch.h\"\nint main(void) {}", "other.h", "delete that line"},
		"present stdafx": {"#include \"stdafx.h\"\nint main(void) {}", "stdafx.h", "delete that line"},
		"own header":     {"#include \"mine.h\"\nint main(void) {}", "mine.h", "takes one file"},
		"two sources":    {"int solve(void);\nint main(void) { return solve(); }", "solve.c", "put it all into one"},
		"huge":           {"char a[3000000000], b[3000000000];\nint main(int n, char **v) { return a[n] + b[n]; }", "other.h", "gigabytes"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path := buildtest.Write(t, "a.c", test.source)
			if err := scratch.WriteFiles(filepath.Dir(path), map[string]string{test.neighbour: ""}); err != nil {
				t.Fatal(err)
			}
			var said []text.Message
			if p, err := buildtest.TryBuild(t, path, build.Options{}); err == nil {
				found := lint.Source(t.Context(), p, &problem.Baekjoon)
				said = append(found.Refusals, found.Warnings...)
			} else if rejected, ok := errors.AsType[*build.CompileError](err); ok {
				said = lint.CompileHints(rejected)
			}
			if got := inEnglish(said); !strings.Contains(got, test.want) {
				t.Errorf("want %q, got %q", test.want, got)
			}
		})
	}
}
