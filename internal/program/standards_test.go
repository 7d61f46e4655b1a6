//go:build slow

package program

import (
	"errors"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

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
	if got := inEnglish(p.Warnings(t.Context(), Demands{})); !strings.Contains(got, "Submit this as C++14") || !strings.Contains(got, "a.cpp:4") {
		t.Errorf("for a judge with a choice: %q", got)
	}
	if got := p.Warnings(t.Context(), Demands{CppStandard: "c++14"}); got != nil {
		t.Errorf("for a judge with C++14: %v", got)
	}
	p = build(t, "a.cpp", "consteval int zero() { return 0; }\nint main() { return zero(); }")
	if got := inEnglish(p.Warnings(t.Context(), Demands{})); !strings.Contains(got, "Submit this as C++20") {
		t.Errorf("got %q", got)
	}
}

func TestAWarningIsNoFailureToCompile(t *testing.T) {
	t.Parallel()
	p := build(t, "a.cpp", "struct P { int a, b; };\nint main(int n, char **) { long wide = n; auto [a, error] = P{wide, 0}; return error; }")
	if got := inEnglish(p.Warnings(t.Context(), Demands{CppStandard: "c++14"})); !strings.Contains(got, "compiles as that here") {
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
				said = p.Warnings(t.Context(), Demands{})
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
