//go:build slow

package program

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"sangeo/internal/problem"
	"sangeo/internal/program/toolchain"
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
	_, err := tryBuild(t, write(t, "a.cpp", allHeadersUsed+"int link[4];\nint main() { return link[0]; }"), Options{})
	if output, _ := rejection(err); !strings.Contains(output, "a.cpp:3") {
		t.Errorf("got %v", err)
	}
}

func TestASourceIsToldWhichStandardItNeeds(t *testing.T) {
	t.Parallel()
	p := build(t, "a.cpp", allHeadersUsed+"int visit[3];\nint main() { cout << visit[0]; }")
	wantOutput(t, run(t, p.Run, "", roomy), "0")
	if got := objections(t, p, &problem.Baekjoon); !strings.Contains(got, "warned: Submit this as C++14") || !strings.Contains(got, "a.cpp:4") {
		t.Errorf("for a judge with a choice: %q", got)
	}
	if got := objections(t, p, &problem.SWEA); got != "" {
		t.Errorf("for a judge with C++14: %v", got)
	}
	p = build(t, "a.cpp", "consteval int zero() { return 0; }\nint main() { return zero(); }")
	if got := objections(t, p, &problem.Baekjoon); !strings.Contains(got, "warned: Submit this as C++20") {
		t.Errorf("got %q", got)
	}
}

func TestAWarningIsNoFailureToCompile(t *testing.T) {
	t.Parallel()
	p := build(t, "a.cpp", "struct P { int a, b; };\nint main(int n, char **) { long wide = n; auto [a, error] = P{wide, 0}; return error; }")
	if got := objections(t, p, &problem.SWEA); !strings.Contains(got, "compiles as that here") {
		t.Errorf("got %q", got)
	}
}

func TestMSVCGetsItsOwnNamesForStandards(t *testing.T) {
	p := &Program{Language: C, tool: toolchain.Tool{Family: toolchain.MSVC}}
	if flags := strings.Join(p.dialectFlags("c2x"), " "); !strings.Contains(flags, "/std:clatest") {
		t.Error(flags)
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
			path := write(t, "a.c", test.source)
			if err := writeFiles(filepath.Dir(path), map[string]string{test.neighbour: ""}); err != nil {
				t.Fatal(err)
			}
			var said []text.Message
			if p, err := tryBuild(t, path, Options{}); err == nil {
				found := p.Objections(t.Context(), &problem.Baekjoon)
				said = append(found.Refusals, found.Warnings...)
			} else if rejected, ok := errors.AsType[*CompileError](err); ok {
				said = rejected.Hints
			}
			if got := inEnglish(said); !strings.Contains(got, test.want) {
				t.Errorf("want %q, got %q", test.want, got)
			}
		})
	}
}

func TestHelpersGetHeadersAStandardAndArguments(t *testing.T) {
	t.Parallel()
	path := write(t, "a.cpp", "#include <cstdio>\n#include <kit.h>\n"+
		`int main(int n, char **v) { printf("%d %d %s", VALUE, __cplusplus > 201703L, n > 1 ? v[1] : "none"); }`)
	options := Options{Includes: []string{t.TempDir()}, Standard: "c++23"}
	for _, value := range []string{"1", "22"} {
		if err := writeFiles(options.Includes[0], map[string]string{"kit.h": "#define VALUE " + value}); err != nil {
			t.Fatal(err)
		}
		p := buildFile(t, path, options)
		outcome, err := p.RunWith(t.Context(), []string{"$a b"}, nil, roomy)
		if err != nil {
			t.Fatal(err)
		}
		wantOutput(t, outcome, value+" 1 $a b")
		wantOutput(t, run(t, p.Run, "", roomy), value+" 1 none")
	}
}

// A new compiler is tried if SANGEO_TEST_NEW_GCC names it.
func TestOldCBuildsWithEveryCompiler(t *testing.T) {
	const source = `#include <stdio.h>
#include <stdlib.h>
int cmp(int *a, int *b) { return *a - *b; }
int show(int n) { if (n > 3) return; printf("%d ", n); show(n + 1); return 0; }
void nothing(void) { return 1; }
count; twice(x) { return 2 * x; }
main() { int a[3] = {3, 1, 2}, zero = NULL; char *p = zero; long *q = a;
qsort(a, 3, sizeof(int), cmp); show(a[0]); printf("%d", twice(isdigit('x')) + count); return 0; }`
	for _, compiler := range []string{"gcc", "clang", cmp.Or(os.Getenv("SANGEO_TEST_NEW_GCC"), "gcc-14")} {
		t.Run(filepath.Base(compiler), func(t *testing.T) {
			t.Parallel()
			wantOutput(t, run(t, buildWith(t, compiler, "a.c", source).Run, "", roomy), "1 2 3 0")
		})
	}
}

func TestGCCSaysItsRelease(t *testing.T) {
	for version, want := range map[string]int{
		"gcc (Debian 12.2.0-14+deb12u1) 12.2.0\nCopyright (C) 2022":          12,
		"gcc.exe (Rev2, Built by MSYS2 project) 14.2.0":                      14,
		"gcc (GCC) 15.1.1 20250521 (Red Hat 15.1.1-2)":                       15,
		"x86_64-w64-mingw32-gcc (GCC) 14-win32":                              14,
		"gcc.exe (MinGW-W64 x86_64-ucrt-posix-seh (with extras), r2) 14.2.0": 14,
	} {
		if got := gccRelease(version); got != want {
			t.Errorf("%q is read as %d", version, got)
		}
	}
}
